use crate::render::Renderer;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &Arguments, _: &Renderer) -> Result<u8, cilvm::Error> {
    unimplemented!()
}
