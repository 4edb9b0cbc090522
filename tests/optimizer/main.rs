//! Each optimisation: that it happens where it may, and that it changes no result where it may not.

mod dispatch;
mod flow;
mod inlining;
mod loads;
mod soundness;
mod values;

use cilvm::{Options, Program, Vm};

const CLASSES: &str = "
.class Box { .field public int32 a .field public int32 b .field public static int32 count
  .method public void .ctor() { ret } }
.class sealed Pair extends [mscorlib]System.ValueType { .field public int32 x .field public int32 y }";

/// A method `F`, with whatever else it needs.
struct Subject(String);

impl Subject {
    fn new(parameters: &str, body: &str) -> Self {
        Self(format!(
            "{CLASSES} .method static int32 F({parameters}) noinlining {{ {body} }}"
        ))
    }

    fn beside(self, more: &str) -> Self {
        Self(format!("{}\n{more}", self.0))
    }

    /// The instructions of `F`, each as the words after its number.
    fn instructions(&self, optimize: bool) -> Vec<Vec<String>> {
        let verification = Program::builder()
            .text("subject.il", &self.0)
            .verify()
            .unwrap();
        assert_eq!(verification.errors(), []);
        let text = verification.bytecode(optimize).unwrap();
        let method = text
            .split("\n\n")
            .find(|method| method.lines().next().unwrap().contains("F("))
            .unwrap();
        let instruction = |line: &str| {
            let mut words = line.split_whitespace();
            words
                .next()?
                .parse::<u32>()
                .ok()
                .map(|_| words.map(str::to_owned).collect())
        };
        method.lines().filter_map(instruction).collect()
    }

    /// The operations, each with a `+` if it shares a dispatch with the one before.
    fn listing(&self, optimize: bool) -> Vec<String> {
        self.instructions(optimize)
            .into_iter()
            .map(|mut words| words.swap_remove(0))
            .collect()
    }

    /// The operations from the target of the first backward jump to that jump.
    fn loop_of(&self) -> Vec<String> {
        let target = |words: &[String]| {
            words
                .iter()
                .find_map(|word| word.strip_prefix("->")?.parse::<usize>().ok())
        };
        let mut instructions = self.instructions(true).into_iter().enumerate();
        let range = instructions.find_map(|(end, words)| {
            target(&words)
                .filter(|&start| start <= end)
                .map(|start| start..=end)
        });
        self.operations()[range.unwrap()].to_vec()
    }

    fn operations(&self) -> Vec<String> {
        self.listing(true)
            .iter()
            .map(|operation| operation.trim_start_matches('+').to_owned())
            .collect()
    }

    #[track_caller]
    fn becomes(self, expected: &str) -> Self {
        pretty_assertions::assert_eq!(self.operations().join(" "), expected);
        self
    }

    #[track_caller]
    fn has(self, count: usize, operation: &str) -> Self {
        let all = self.operations();
        assert_eq!(
            all.iter().filter(|own| *own == operation).count(),
            count,
            "{operation} in {all:?}"
        );
        self
    }

    /// With and without the optimiser, for the arguments that this IL pushes. An error is its text.
    fn outcome(&self, arguments: &str) -> Result<i32, String> {
        let parameters = self
            .0
            .split_once(" F(")
            .unwrap()
            .1
            .split_once(") noinlining")
            .unwrap()
            .0;
        let text = format!(
            "{}\n.method static int32 Main() {{ .entrypoint {arguments} call int32 F({parameters}) ret }}",
            self.0
        );
        let program = Program::from_text("subject.il", &text).unwrap();
        let [optimized, plain] = [true, false].map(|optimize| {
            Vm::new(&program, Options::default().optimize(optimize))
                .unwrap()
                .run()
                .map_err(|error| error.to_string())
        });
        assert_eq!(optimized, plain);
        optimized
    }

    #[track_caller]
    fn gives(self, arguments: &str, expected: i32) -> Self {
        assert_eq!(self.outcome(arguments), Ok(expected));
        self
    }

    #[track_caller]
    fn fails(self, arguments: &str, text: &str) -> Self {
        let error = self.outcome(arguments).unwrap_err();
        assert!(error.contains(text), "{error}");
        self
    }
}

const NEW_BOX: &str = "newobj instance void Box::.ctor()";
const THREE_INTS: &str = "ldc.i4.3 newarr int32";
