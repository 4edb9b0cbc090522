//! A method to optimise, with assertions about its bytecode and its results.

use cilvm::{Options, Program, Vm};

/// Every subject can use these.
pub const CLASSES: &str = "
.class Box { .field public int32 a .field public int32 b .field public static int32 count
  .method public void .ctor() { ret } }
.class sealed Pair extends [mscorlib]System.ValueType {
  .field public int32 x .field public int32 y }";

pub const NEW_BOX: &str = "newobj instance void Box::.ctor()";
pub const THREE_INTS: &str = "ldc.i4.3 newarr int32";

/// A method `F`, with whatever else it needs.
pub struct Subject {
    parameters: String,
    text: String,
}

/// One instruction of a listing.
struct Listed {
    /// With a `+` in front if it shares a dispatch with the instruction before.
    operation: String,
    /// The number of the instruction that it jumps to.
    target: Option<usize>,
}

impl Listed {
    /// `None` for a line that shows no instruction.
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let _number: usize = words.next()?.parse().ok()?;
        Some(Self {
            operation: words.next()?.to_owned(),
            target: words.find_map(|word| word.strip_prefix("->")?.parse().ok()),
        })
    }
}

impl Subject {
    pub fn new(parameters: &str, body: &str) -> Self {
        Self {
            parameters: parameters.to_owned(),
            text: format!("{CLASSES} .method static int32 F({parameters}) noinlining {{ {body} }}"),
        }
    }

    /// Adds other declarations.
    pub fn beside(mut self, more: &str) -> Self {
        self.text = format!("{}\n{more}", self.text);
        self
    }

    fn instructions(&self, optimize: bool) -> Vec<Listed> {
        let verification = Program::builder()
            .text("subject.il", &self.text)
            .verify()
            .unwrap();
        assert_eq!(verification.errors(), []);
        let text = verification.bytecode(optimize).unwrap();
        let is_subject = |method: &&str| method.lines().next().unwrap().contains("F(");
        let method = text.split("\n\n").find(is_subject).unwrap();
        method.lines().filter_map(Listed::parse).collect()
    }

    /// The operations, each with a `+` if it shares a dispatch with the one before.
    pub fn listing(&self, optimize: bool) -> Vec<String> {
        self.instructions(optimize)
            .into_iter()
            .map(|listed| listed.operation)
            .collect()
    }

    fn operations(&self) -> Vec<String> {
        self.listing(true)
            .iter()
            .map(|operation| operation.trim_start_matches('+').to_owned())
            .collect()
    }

    /// Whether the operation is between the first backward jump and that jump's target.
    pub fn has_in_loop(&self, operation: &str) -> bool {
        for (end, listed) in self.instructions(true).iter().enumerate() {
            if let Some(start) = listed.target
                && start <= end
            {
                return self.operations()[start..=end]
                    .iter()
                    .any(|own| own == operation);
            }
        }
        panic!("the method has no loop");
    }

    #[track_caller]
    pub fn becomes(self, expected: &str) -> Self {
        pretty_assertions::assert_eq!(self.operations().join(" "), expected);
        self
    }

    #[track_caller]
    pub fn has(self, count: usize, operation: &str) -> Self {
        let all = self.operations();
        let found = all.iter().filter(|own| *own == operation).count();
        assert_eq!(found, count, "{operation} in {all:?}");
        self
    }

    /// What `F` gives for the arguments that this IL pushes, which must be the same with and
    /// without the optimiser. An error is its text.
    pub fn outcome(&self, arguments: &str) -> Result<i32, String> {
        let Self { parameters, text } = self;
        let main = format!(".entrypoint {arguments} call int32 F({parameters}) ret");
        let text = format!("{text}\n.method static int32 Main() {{ {main} }}");
        let program = Program::from_text("subject.il", &text).unwrap();
        let run = |options| {
            let mut vm = Vm::new(&program, options).unwrap();
            vm.run().map_err(|error| error.to_string())
        };
        let optimized = run(Options::default().optimize(true));
        assert_eq!(optimized, run(Options::default().optimize(false)));
        optimized
    }

    #[track_caller]
    pub fn gives(self, arguments: &str, expected: i32) -> Self {
        assert_eq!(self.outcome(arguments), Ok(expected));
        self
    }

    #[track_caller]
    pub fn fails(self, arguments: &str, text: &str) -> Self {
        let error = self.outcome(arguments).unwrap_err();
        assert!(error.contains(text), "{error}");
        self
    }
}
