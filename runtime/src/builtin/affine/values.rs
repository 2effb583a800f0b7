//! SSA values as the inputs of affine expressions.

use ahash::HashMap;
use smallvec::SmallVec;

use super::AffineExpr;
use crate::Result;
use crate::asm::Parser;

/// The name of a value, and the digits of its result number without leading zeros.
type Spelling<'c> = (&'c [u8], &'c [u8]);

/// How many inputs are searched one by one. Few maps have more.
const FEW: usize = 8;

/// The values that some expressions have named. As in MLIR, its first mention makes a value a dimension or a symbol.
#[derive(Default)]
pub(crate) struct ValueInputs<'c> {
    first: SmallVec<[(Spelling<'c>, AffineExpr<'c>); FEW]>,
    further: Option<HashMap<Spelling<'c>, AffineExpr<'c>>>,
    /// Where in the text each dimension is first named.
    pub(crate) dims: SmallVec<[usize; FEW]>,
    pub(crate) symbols: SmallVec<[usize; FEW]>,
}

impl<'c> ValueInputs<'c> {
    /// Parses `%i` or `symbol(%n)`, if one comes next.
    pub(super) fn parse(&mut self, parser: &mut Parser<'c>) -> Result<Option<AffineExpr<'c>>> {
        if parser.lexer.byte() == b'%' {
            return self.mention(parser, false).map(Some);
        }
        if !parser.eat("symbol") {
            return Ok(None);
        }
        parser.expect("(")?;
        let input = self.mention(parser, true)?;
        parser.expect(")").map(|()| Some(input))
    }

    fn mention(&mut self, parser: &mut Parser<'c>, is_symbol: bool) -> Result<AffineExpr<'c>> {
        let (ctx, position) = (parser.context(), parser.position());
        let spelling = parse_spelling(parser)?;
        let among_first = self.first.iter().find(|(known, _)| *known == spelling).map(|(_, input)| input);
        if let Some(&input) = among_first.or_else(|| self.further.as_ref()?.get(&spelling)) {
            return Ok(input);
        }
        let (input, mentions) = if is_symbol {
            (AffineExpr::symbol(ctx, self.symbols.len()), &mut self.symbols)
        } else {
            (AffineExpr::dim(ctx, self.dims.len()), &mut self.dims)
        };
        mentions.push(position);
        if self.first.len() < FEW {
            self.first.push((spelling, input));
        } else {
            self.further.get_or_insert_default().insert(spelling, input);
        }
        Ok(input)
    }
}

fn parse_spelling<'c>(parser: &mut Parser<'c>) -> Result<Spelling<'c>> {
    let mut token = |sigil| {
        let suffix = parser.lexer.peek_suffix();
        (parser.lexer.byte() == sigil && !suffix.is_empty()).then(|| {
            parser.lexer.advance(1 + suffix.len());
            suffix
        })
    };
    let Some(name) = token(b'%') else { return Err(parser.expected("SSA operand")) };
    let mut digits = token(b'#').unwrap_or_default();
    while let [b'0', rest @ ..] = digits {
        digits = rest;
    }
    Ok((name, digits))
}
