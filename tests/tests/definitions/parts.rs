//! Types for the fields of random definitions. It is a module of the generated package.

use attrium::prelude::*;

attrium::dialect! { pub Parts = "parts" { attributes: [Word, Suffixed, Marker], types: [Token] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "word", format = "$value", rename_all = "lowercase")]
pub enum Word {
    K,
    To,
    I32,
    #[attr(rename = "8k")]
    Quoted,
}

#[derive(Parameter, Clone, Copy)]
#[attr(flags, separator = ", ", rename_all = "lowercase")]
pub enum Commas {
    None = 0,
    A = 1,
    B = 2,
}

#[derive(Parameter, Clone, Copy)]
#[attr(flags, rename_all = "lowercase")]
pub enum Bars {
    X = 1,
    K = 2,
}

#[derive(Parameter, Clone, Copy)]
#[attr(flags, quoted, separator = ",", rename_all = "lowercase")]
pub enum Quoted {
    None = 0,
    A = 1,
    X = 2,
}

#[derive(Attribute)]
#[attr(mnemonic = "suffixed")]
pub struct Suffixed<'c>(Option<u8>, #[attr(self_type)] Ty<'c>);

#[derive(Attribute)]
#[attr(mnemonic = "marker")]
pub struct Marker;

#[derive(Type)]
#[ty(mnemonic = "token")]
pub struct Token;

#[derive(Parameter, Clone, Copy)]
#[attr(rename_all = "lowercase")]
pub enum Pace {
    Slow = 0,
    Fast = 1,
    #[attr(rename = "2x")]
    Odd = 5,
}

#[derive(Parameter, Clone, Copy)]
#[attr(flags, quoted, separator = "|", rename_all = "lowercase")]
pub enum Way {
    None = 0,
    Up = 1,
    Down = 2,
}

/// Prints each module on a line, once its text has been seen to read back.
pub fn show_ops(dialect: &'static attrium::reflect::DialectInfo, case: usize, modules: &[&str]) {
    let ctx = Context::new();
    ctx.load_info(dialect).unwrap();
    ctx.allow_unregistered_dialects(true);
    let parse = |text: &str| attrium::ir::Module::parse(&ctx, text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    // A property that is not stored is the same as its default.
    let meaning = |module: &attrium::ir::Module<'_>| {
        let op = module.root().walk().find(|op| op.dialect_name() == "d").unwrap();
        let listed = op.definition().unwrap().property_list().iter().enumerate();
        let properties: Vec<_> = listed.map(|(slot, it)| op.property(slot).or(it.default_value(op.context()))).collect();
        let operands: Vec<_> = op.operands().map(|operand| operand.ty()).collect();
        let results: Vec<_> = op.result_range().types().collect();
        let links = (op.regions().len(), op.successors().len(), module.root().walk().count());
        format!("{properties:?} {:?} {operands:?} {results:?} {links:?}", op.discardable_attrs())
    };
    for (instance, source) in modules.iter().enumerate() {
        let module = parse(source);
        let text = module.to_string();
        let again = parse(&text);
        assert_eq!((meaning(&again), again.to_string()), (meaning(&module), text.clone()), "{source}");
        println!("{case}.{instance} {}", text.replace('\n', "\\n"));
    }
}
