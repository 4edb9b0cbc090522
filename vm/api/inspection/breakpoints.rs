//! Sets and removes breakpoints.

use super::triggers::{Trigger, Triggers, is_type_called};
use crate::api::lookup::suggestion;
use crate::api::{Error, Vm};
use crate::heap::OLDEST;
use crate::inspect::Location;
use crate::inspect::state::{Breakpoint, BreakpointId};
use crate::runtime::DeclaredSite;

impl Vm {
    /// Makes [`resume`](Self::resume) and the stepping methods pause there. Nothing else heeds
    /// breakpoints.
    ///
    /// ```
    /// # use cilvm::{Options, Program, Vm};
    /// # let program = Program::from_file("il-samples/pin-vs-aspointer.il")?;
    /// # let mut vm = Vm::new(&program, Options::default())?;
    /// vm.add_breakpoint(&cilvm::Breakpoint::Collection(2))?;
    /// assert!(matches!(vm.resume()?, cilvm::Stop::Hit(_)));
    /// assert_eq!(vm.heap().collection_count(2), 1);
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn add_breakpoint(&mut self, breakpoint: &Breakpoint) -> Result<BreakpointId, Error> {
        let trigger = self.trigger_for(breakpoint)?;
        let id = self.triggers().add(trigger);
        self.mark_instructions(&[]);
        Ok(id)
    }

    /// Returns whether there was one.
    pub fn remove_breakpoint(&mut self, id: BreakpointId) -> bool {
        let removed = self.triggers().remove(id);
        self.mark_instructions(&[]);
        removed.is_some()
    }

    /// The instructions that a breakpoint on a line, a label or a method stands before.
    pub fn breakpoint_locations(&self, id: BreakpointId) -> Vec<Location> {
        let Some(triggers) = self.machine.observers.get::<Triggers>() else {
            return Vec::new();
        };
        let types = &self.machine.runtime.types;
        let sites = triggers.sites_of(id).iter();
        sites
            .filter_map(|&site| self.program.symbols.declared_site_location(types, site))
            .collect()
    }

    pub(super) fn triggers(&mut self) -> &mut Triggers {
        self.machine.observers.get_or_default()
    }

    /// Has the machine pause at the breakpoints' instructions and at `others`, and at no more.
    pub(super) fn mark_instructions(&mut self, others: &[DeclaredSite]) {
        let mut sites = self.triggers().all_sites();
        sites.extend(others);
        self.machine.set_breakpoints(sites);
    }

    fn trigger_for(&mut self, breakpoint: &Breakpoint) -> Result<Trigger, Error> {
        Ok(match breakpoint {
            Breakpoint::Line { file, line } => {
                Trigger::Instructions(self.sites_from_line(file.as_deref(), *line)?)
            }
            Breakpoint::Label { method, label } => {
                Trigger::Instructions(self.sites_labelled(method.as_deref(), label)?)
            }
            Breakpoint::Method(name) => Trigger::Instructions(self.sites_entering(name)?),
            Breakpoint::Instruction { method, offset } => {
                Trigger::Instructions(vec![self.site_at(*method, *offset)?])
            }
            Breakpoint::Collection(generation) => {
                require_generation(*generation)?;
                Trigger::Collection(*generation)
            }
            Breakpoint::Exception(name) => {
                if let Some(name) = name {
                    self.require_type(name)?;
                }
                Trigger::Throw(name.clone())
            }
            Breakpoint::UnhandledException => Trigger::UnhandledThrow,
            Breakpoint::Move(watch) => Trigger::Move(Some(self.address(*watch)?)),
        })
    }

    /// A breakpoint on a misspelt type would just never be met.
    fn require_type(&self, wanted: &str) -> Result<(), Error> {
        let names: Vec<String> = self.machine.runtime.types.class_names().collect();
        if names.iter().any(|name| is_type_called(name, wanted)) {
            return Ok(());
        }
        let full_names = names.iter().map(String::as_str);
        let short_names = names
            .iter()
            .filter_map(|name| name.rsplit(['.', '+']).next());
        let help = suggestion(wanted, full_names.chain(short_names));
        Err(Error::usage(format!("there is no type `{wanted}`"), help))
    }
}

pub(super) fn require_generation(generation: u8) -> Result<(), Error> {
    if generation > OLDEST {
        let message = format!("there is no generation {generation}; they go from 0 to {OLDEST}");
        return Err(Error::usage(message, None));
    }
    Ok(())
}
