//! What is measured, and the machines that run it.

use cilvm::{CallText, Error, Options, PreparedCall, Program, Value, Vm};

use super::arguments::BenchArguments;
use crate::arguments::{Settings, read_input};
use crate::interrupt;
use crate::startup::new_vm;

pub struct Benchmark {
    /// A baseline knows it by this.
    pub name: String,
    /// `None` for the entry point.
    pub call: Option<CallText>,
}

impl Benchmark {
    /// Those that the command line asks for, in its order.
    pub fn all(arguments: &BenchArguments) -> Result<Vec<Self>, Error> {
        let words = &arguments.arguments;
        if arguments.methods.is_empty() {
            return Ok(vec![Self::of_entry_point(
                arguments.settings.entry(),
                words,
            )]);
        }
        if !words.is_empty() && arguments.methods.iter().all(|text| has_arguments(text)) {
            let message = "no method takes the arguments after `--`: each has its own";
            return Err(Error::usage(message, None));
        }
        let mut all: Vec<Self> = Vec::new();
        for text in &arguments.methods {
            let benchmark = Self::of_method(text.trim(), words)?;
            if all.iter().any(|earlier| earlier.name == benchmark.name) {
                let message = format!("`--method {}` is given twice", benchmark.name);
                return Err(Error::usage(message, None));
            }
            all.push(benchmark);
        }
        Ok(all)
    }

    fn of_entry_point(method: Option<&str>, words: &[String]) -> Self {
        let mut name = method.unwrap_or("entry point").to_owned();
        if !words.is_empty() {
            name += &format!(" -- {}", words.join(" "));
        }
        Self { name, call: None }
    }

    fn of_method(text: &str, words: &[String]) -> Result<Self, Error> {
        let mut name = text.to_owned();
        if !has_arguments(text) && !words.is_empty() {
            let values: Vec<String> = words.iter().map(|word| as_argument(word)).collect();
            name += &format!("({})", values.join(", "));
        }
        let call = Some(name.parse()?);
        Ok(Self { name, call })
    }
}

fn has_arguments(call: &str) -> bool {
    call.trim_end().ends_with(')')
}

/// A word that is no value by itself is a string.
fn as_argument(word: &str) -> String {
    match format!("Method({word})").parse::<CallText>() {
        Ok(call) if call.arguments.len() == 1 => word.to_owned(),
        _ => serde_json::Value::from(word).to_string(),
    }
}

/// Makes machines for one program, each with the same arguments and input.
pub struct Machines<'a> {
    program: Program,
    options: Options,
    settings: &'a Settings,
}

impl<'a> Machines<'a> {
    pub fn new(program: Program, arguments: &'a BenchArguments) -> Result<Self, Error> {
        let settings = &arguments.settings;
        let mut options = settings
            .uncounted_options()
            .arguments(&arguments.arguments)
            .discard_output();
        if let Some(path) = &arguments.input {
            options = options.input(read_input(path)?);
        }
        Ok(Self {
            program,
            options,
            settings,
        })
    }

    /// Its clock is virtual, or the counts of a program that looks at the time would vary.
    pub fn for_counting(&self) -> Result<Vm, Error> {
        let options = self.options.clone().virtual_clock(true);
        self.start(self.settings.limit_instructions(options))
    }

    pub fn for_timing(&self) -> Result<Vm, Error> {
        self.start(self.options.clone())
    }

    fn start(&self, options: Options) -> Result<Vm, Error> {
        let vm = new_vm(&self.program, options, self.settings)?;
        interrupt::forward_to(&vm);
        Ok(vm)
    }
}

/// A method, with a machine in which it is called again and again.
pub struct RepeatedCall {
    pub vm: Vm,
    prepared: PreparedCall,
}

impl RepeatedCall {
    pub fn new(mut vm: Vm, call: &CallText) -> Result<Self, Error> {
        let prepared = vm.prepare_call(&call.method, &call.arguments)?;
        Ok(Self { vm, prepared })
    }

    /// The limits hold for each call by itself.
    pub fn call(&mut self) -> Result<Value, Error> {
        self.vm.renew_limits();
        self.vm.call_prepared(&self.prepared)
    }
}
