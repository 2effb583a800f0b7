//! Affine maps that are written over their operands.

use smallvec::SmallVec;

use super::{OpParser, Operand};
use crate::Result;
use crate::builtin::AffineMapAttr;
use crate::builtin::affine::{ValueInputs, parse_over_values};

impl<'c> OpParser<'c> {
    /// Parses affine expressions over values between two brackets, such as `[%i + symbol(%n) * 2, 0]`.
    /// It gives their map, and the operands for its dimensions followed by those for its symbols.
    ///
    /// # Errors
    ///
    /// If the text is not that, or an expression is not affine.
    pub fn applied_map(&mut self, open: &str, close: &str) -> Result<(AffineMapAttr<'c>, Vec<Operand>)> {
        let (mut inputs, mut results) = (ValueInputs::default(), SmallVec::<[_; 8]>::new());
        self.expect(open)?;
        self.parser
            .each_until(close, |parser| parse_over_values(parser, &mut inputs).map(|result| results.push(result)))?;
        let map = AffineMapAttr::get_checked(self.context(), inputs.dims.len(), inputs.symbols.len(), &results)?;
        Ok((map, self.operands_of(&inputs)?))
    }

    /// [`applied_map`](Self::applied_map), for one expression with no brackets.
    ///
    /// # Errors
    ///
    /// If the text is not that, or the expression is not affine.
    pub fn applied_expr(&mut self) -> Result<(AffineMapAttr<'c>, Vec<Operand>)> {
        let mut inputs = ValueInputs::default();
        let result = parse_over_values(&mut self.parser, &mut inputs)?;
        let map = AffineMapAttr::get_checked(self.context(), inputs.dims.len(), inputs.symbols.len(), &[result])?;
        Ok((map, self.operands_of(&inputs)?))
    }

    /// The parser of expressions knows no values, so their first mentions are read again.
    fn operands_of(&mut self, inputs: &ValueInputs<'c>) -> Result<Vec<Operand>> {
        let end = self.lexer;
        let mentions = inputs.dims.iter().chain(&inputs.symbols);
        let operands = mentions.map(|&position| {
            self.lexer.seek(position);
            self.operand()
        });
        let operands = operands.collect();
        self.lexer = end;
        operands
    }
}
