use cilvm::{Error, Vm};

#[derive(clap::Args)]
#[group(id = "watching")]
pub struct Arguments {}

impl Arguments {
    pub fn begin(&self, _: &mut Vm) -> Result<(), Error> {
        Ok(())
    }

    pub fn run(&self, vm: &mut Vm) -> Result<i32, Error> {
        vm.run()
    }

    pub fn finish(&self, _: &mut Vm, _: &Result<i32, Error>) -> Result<(), Error> {
        Ok(())
    }
}
