//! The dialects that come with Attrium.

use attrium::Dialect;
use attrium::reflect::DialectInfo;

/// The dialects that the `attrium` command knows, as far as their cargo features are on.
///
/// ```
/// let ctx = attrium::Context::new();
/// attrium_cli::SHIPPED.iter().try_for_each(|dialect| ctx.register(dialect))?;
/// assert!(ctx.parse_attr("#arith.overflow<nsw>").is_ok());
/// # Ok::<(), attrium::Error>(())
/// ```
pub static SHIPPED: &[&DialectInfo] = &[
    attrium::ir::Func::INFO,
    attrium::ir::Ub::INFO,
    attrium_arith::Arith::INFO,
    attrium_xevm::XeVm::INFO,
    #[cfg(feature = "affine")]
    attrium_dialects::affine::AffineDialect::INFO,
    #[cfg(feature = "amdgpu")]
    attrium_dialects::amdgpu::AmdgpuDialect::INFO,
    #[cfg(feature = "bufferization")]
    attrium_dialects::bufferization::BufferizationDialect::INFO,
    #[cfg(feature = "cf")]
    attrium_dialects::cf::ControlFlowDialect::INFO,
    #[cfg(feature = "complex")]
    attrium_dialects::complex::ComplexDialect::INFO,
    #[cfg(feature = "dlti")]
    attrium_dialects::dlti::DltiDialect::INFO,
    #[cfg(feature = "gpu")]
    attrium_dialects::gpu::GpuDialect::INFO,
    #[cfg(feature = "index")]
    attrium_dialects::index::IndexDialect::INFO,
    #[cfg(feature = "linalg")]
    attrium_dialects::linalg::LinalgDialect::INFO,
    #[cfg(feature = "llvm")]
    attrium_dialects::llvm::LlvmDialect::INFO,
    #[cfg(feature = "math")]
    attrium_dialects::math::MathDialect::INFO,
    #[cfg(feature = "memref")]
    attrium_dialects::memref::MemRefDialect::INFO,
    #[cfg(feature = "ml_program")]
    attrium_dialects::ml_program::MlProgramDialect::INFO,
    #[cfg(feature = "nvvm")]
    attrium_dialects::nvvm::NvvmDialect::INFO,
    #[cfg(feature = "pdl")]
    attrium_dialects::pdl::PdlDialect::INFO,
    #[cfg(feature = "quant")]
    attrium_dialects::quant::QuantDialect::INFO,
    #[cfg(feature = "rocdl")]
    attrium_dialects::rocdl::RocdlDialect::INFO,
    #[cfg(feature = "scf")]
    attrium_dialects::scf::ScfDialect::INFO,
    #[cfg(feature = "tensor")]
    attrium_dialects::tensor::TensorDialect::INFO,
    #[cfg(feature = "tosa")]
    attrium_dialects::tosa::TosaDialect::INFO,
    #[cfg(feature = "vector")]
    attrium_dialects::vector::VectorDialect::INFO,
    #[cfg(feature = "xegpu")]
    attrium_dialects::xegpu::XeGpuDialect::INFO,
    #[cfg(feature = "spirv")]
    attrium_spirv::Spirv::INFO,
];
