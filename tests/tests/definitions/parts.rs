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
