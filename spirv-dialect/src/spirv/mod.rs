//! The `spirv` dialect: the binary language of Vulkan and OpenCL.

mod arithmetic;
mod cast;
mod composite;
mod constant;
mod control_flow;
mod folds;
mod function;
#[rustfmt::skip]
mod generated;
mod group;
mod image;
mod matrix;
mod memory;
mod module;
mod spec_constant;
mod structs;
mod target;
mod text;
mod types;
mod variable;

pub use composite::CompositeType;
pub use generated::*;
pub use structs::{Struct, StructDecoration, StructType};
pub use target::{InterfaceVarAbi, InterfaceVarAbiAttr, TargetEnv, TargetEnvAttr, VerCapExt, VerCapExtAttr};
pub use types::{
    Array, ArrayType, CooperativeMatrix, CooperativeMatrixType, Image, ImageType, Matrix, MatrixType, Pointer,
    PointerType, RuntimeArray, RuntimeArrayType, SampledImage, SampledImageType, TensorArm, TensorArmType,
};
