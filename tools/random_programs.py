"""Writes a random C# program that always ends, and whose output C# and .NET define completely.

Each method mixes arithmetic, conversions, control flow, exceptions, calls, structs and aliasing, and folds what it
computes into one hash. A method calls only earlier ones, and every loop has a fixed bound.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager

INTEGERS = {"sbyte": (8, True), "byte": (8, False), "short": (16, True), "ushort": (16, False), "int": (32, True),
            "uint": (32, False), "long": (64, True), "ulong": (64, False)}
FLOATS = ["float", "double"]
NUMBERS = [*INTEGERS, *FLOATS]
# Most code is about `int`, and so are most optimisations.
WEIGHTED = [*NUMBERS, "int", "int", "int", "int", "long"]
REALS = ["0", "-0.0", "1", "-1", "0.5", "2.5", "-7.75", "0.1", "255.9", "65536", "2147483648", "-3e9", "1e19", "1e30"]
STRUCTS = ["Small", "Pair", "Mixed", "Nested", "Overlay"]
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
# The methods before this one call nothing and are short, so that they get inlined.
LEAVES = 12

PRELUDE = """\
using System;
using System.Runtime.InteropServices;

interface IShape { int Step(int by); }
static unsafe partial class P
{
    static ulong hash;
    static void Mix(long value) => hash = (hash ^ (ulong)value) * 1099511628211 + 1;
    static void Mix(ulong value) => Mix((long)value);
    static void Mix(double value) => Mix(double.IsNaN(value) ? 7 : BitConverter.DoubleToInt64Bits(value));
    // The compiler refuses a constant that overflows or divides by zero, so such operands go through this.
    static T Id<T>(T value) => value;
    static void Swap<T>(ref T a, ref T b) => (a, b) = (b, a);
    static int Step<T>(ref T shape, int by) where T : IShape => shape.Step(by);
    static void Run(string name, Action call)
    {
        hash = 0;
        try { call(); } catch (Exception e) { name += " " + e.GetType().Name; }
        Console.WriteLine($"{name} {hash:x}");
    }
}"""

Field = tuple[str, str]  # a type, and a name or any other expression that can be assigned to


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.fields: dict[str, list[Field]] = {}
        self.methods: list[tuple[str, str, list[str]]] = []
        self.places: list[Field] = []
        self.counters: list[str] = []
        self.exits: list[str] = []
        self.names = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def fresh(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def parts(self, place: Field) -> Iterator[Field]:
        yield place
        for kind, name in self.fields.get(place[0], []):
            yield from self.parts((kind, f"{place[1]}.{name}"))

    @contextmanager
    def scope(self, *places: Field, exits: list[str] | None = None, counter: str | None = None) -> Iterator[None]:
        saved = self.places, self.exits, self.counters
        self.places = self.places + [part for place in places for part in self.parts(place)] * 3
        self.exits = self.exits if exits is None else exits
        self.counters = self.counters + ([counter] if counter else [])
        yield
        self.places, self.exits, self.counters = saved

    def place(self, kind: str) -> str:
        text = self.pick([name for other, name in self.places if other == kind])
        while "#" in text:
            index = self.pick([*self.counters * 2, str(self.random.randrange(4)), f"{self.value('int', 0)} & 3"])
            text = text.replace("#", f"{self.value('int', 0)} & 7" if self.chance(0.02) else index, 1)
        return text

    def constant(self, kind: str) -> str:
        if kind in self.fields:
            return f"new {kind} {{ {', '.join(f'{name} = {self.constant(k)}' for k, name in self.fields[kind])} }}"
        if kind in FLOATS:
            return f"({kind})({self.pick([*REALS, 'double.NaN', 'double.PositiveInfinity'])})"
        bits, signed = INTEGERS[kind]
        power = 1 << self.random.randrange(bits)
        value = self.pick([0, 1, -1, 2, self.random.randrange(-9, 40), power, power - 1, -power, 1 << bits - 1,
                           self.random.getrandbits(bits)]) % (1 << bits)
        return f"({kind})({value - (1 << bits) if signed and value >> bits - 1 else value})"

    def call(self, kind: str, depth: int) -> str:
        fitting = [method for method in self.methods[:LEAVES] if method[0] == kind]
        if not fitting or len(self.methods) < LEAVES:
            return f"Id({self.value(kind, depth)})"
        _, name, parameters = self.pick(fitting)
        return f"{name}({self.arguments(parameters, depth)})"

    def arguments(self, parameters: list[str], depth: int) -> str:
        return ", ".join(f"ref {self.place(kind[4:])}" if kind.startswith("ref ") else self.value(kind, depth)
                         for kind in parameters)

    def variable(self, kind: str, depth: int) -> str:
        """A value that the compiler does not take for a constant."""
        return self.place(kind) if self.chance(0.5) else f"Id({self.value(kind, depth)})"

    def value(self, kind: str, depth: int) -> str:
        if depth <= 0 or self.chance(0.15):
            return self.constant(kind) if self.chance(0.25) else self.place(kind)
        inner = depth - 1
        forms: list[Callable[[], str]] = [
            lambda: self.call(kind, inner),
            lambda: f"({self.condition(inner)} ? {self.value(kind, inner)} : {self.value(kind, inner)})",
            lambda: f"({self.place(kind)} = {self.value(kind, inner)})",
        ]
        if kind in NUMBERS:
            forms += [lambda: f"({kind})({self.operation(kind, inner)})"] * 7
            forms += [lambda: f"({kind})({self.variable(self.pick(WEIGHTED), inner)})"] * 2
            forms += [lambda: f"({self.place(kind)}{self.pick(['++', '--'])})"]
        else:
            forms += [lambda: f"({kind})(object){self.value(kind, inner)}", lambda: f"default({kind})",
                      lambda: "({} with {{ {} }})".format(self.value(kind, inner), self.initializer(kind, inner))]
        return self.pick(forms)()

    def initializer(self, struct: str, depth: int) -> str:
        kind, name = self.pick(self.fields[struct])
        return f"{name} = {self.value(kind, depth)}"

    def operation(self, kind: str, depth: int) -> str:
        left, right = self.value(kind, depth), self.value(kind, depth)
        if self.chance(0.04):
            other = self.pick(WEIGHTED)
            return self.pick([f"checked(({kind})({self.variable(kind, 0)} {self.pick('+-*')} {self.place(kind)}))",
                              f"checked(({kind}){self.place(other)})"])
        if kind in FLOATS:
            return self.pick([f"{left} {self.pick('++--**/%')} {self.variable(kind, depth)}", f"-({left})",
                              f"{self.place(kind)} {self.pick('+-*/')} {right}", f"Math.Floor((double){left})"])
        divisor = self.pick([f"({kind}){self.pick([1, 2, 3, 7, 8, 10, 64])}"] * 4 + [f"({kind})(Id({right}) | 1)"] * 3
                            + [self.place(kind)])
        count = self.pick([str(self.random.randrange(70)), self.value("int", depth)])
        return self.pick([f"{left} {self.pick('++--**&|^')} {right}"] * 5 + [
            f"{self.variable(kind, depth)} {self.pick('/%')} {divisor}", f"~{left}", f"0 - {left}",
            f"{left} {self.pick(['<<', '>>', '>>>'])} {count}", f"{self.condition(depth)} ? 1 : 0",
            f"Math.{self.pick(['Min', 'Max'])}({left}, {right})", self.pick([*self.counters, "ints.Length"])])

    def condition(self, depth: int) -> str:
        if depth > 0 and self.chance(0.3):
            operator = self.pick(["&&", "||", "&", "^", "&& !", "=="])
            return f"({self.condition(depth - 1)} {operator} {self.condition(depth - 1)})"
        kind = self.pick(WEIGHTED)
        return f"({self.variable(kind, depth - 1)} {self.pick(COMPARISONS)} {self.value(kind, depth - 1)})"

    def kind(self) -> str:
        return self.pick(STRUCTS if self.chance(0.25) else WEIGHTED)

    def observe(self, place: Field) -> str:
        return " ".join(f"Mix({name});" for kind, name in self.parts(place) if kind in NUMBERS)

    def block(self, depth: int, *places: Field, exits: list[str] | None = None, counter: str | None = None) -> str:
        with self.scope(*places, exits=exits, counter=counter):
            return "{\n" + "\n".join(self.statement(depth - 1) for _ in range(self.random.randint(1, 4))) + "\n}"

    def simple_statement(self) -> str:
        kind, number, struct = self.kind(), self.pick(WEIGHTED), self.pick(STRUCTS)
        forms: list[Callable[[], str]] = [lambda: f"{self.place(kind)} = {self.value(kind, 3)};"] * 5
        forms += [lambda: f"{self.place(number)} {self.pick('+-*')}= {self.value(number, 2)};"] * 3
        forms += [lambda: f"Mix({self.value(number, 3)});"] * 3
        forms += [
            lambda: f"Swap(ref {self.place(kind)}, ref {self.place(kind)});",
            lambda: "({0}, {1}) = ({1}, {0});".format(self.place(kind), self.place(kind)),
            lambda: f"Mix({self.place(struct)}.Step({self.value('int', 1)}));",
            lambda: f"Mix(Step(ref {self.place(struct)}, 3) + ((IShape){self.place(struct)}).Step(5));",
            lambda: f"node = {self.pick(['node.Next', 'new Node(node)', 'new Twig(node)'])}; Mix(node.Step(2));",
            lambda: f"if {self.condition(1)} {self.pick([*self.exits, 'Mix(1);'])}",
        ]
        return self.pick(forms)()

    def loop(self, depth: int) -> str:
        i, bound = self.fresh("i"), self.pick(["4", "3", "ints.Length", f"({self.value('int', 0)} & 3)"])
        body = self.block(depth, exits=[*self.exits, "break;", "continue;"], counter=i)
        return self.pick([f"for (int {i} = 0; {i} < {bound}; {i}++) {body}",
                          f"for (int {i} = 3; {i} >= 0; {i} -= {self.pick('112')}) {body}",
                          f"{{ int {i} = 0; do {body} while (++{i} < 4 && {self.condition(1)}); Mix({i}); }}"])

    def guarded(self, depth: int) -> str:
        caught = self.pick(["ArithmeticException", "OverflowException", "IndexOutOfRangeException", "Exception"])
        catch = f"catch ({caught}) {f'when {self.condition(1)}' if self.chance(0.3) else ''} {self.block(depth)}"
        cleanup = f"finally {self.block(depth, exits=[])}"
        body = self.block(depth, exits=[*self.exits, "throw new OverflowException();"])
        return f"try {body} {self.pick([catch, catch, cleanup, f'{catch} {cleanup}'])}"

    def statement(self, depth: int) -> str:
        if depth <= 0 or self.chance(0.55):
            return self.simple_statement()
        kind, name = self.kind(), self.fresh("v")
        local, number = (kind, name), self.pick(WEIGHTED)
        cases = self.random.sample(range(-1, 7), 4)
        forms: list[Callable[[], str]] = [
            lambda: self.loop(depth), lambda: self.loop(depth), lambda: self.guarded(depth),
            lambda: f"if {self.condition(2)} {self.block(depth)} else {self.block(depth)}",
            lambda: f"{{ {kind} {name} = {self.value(kind, 2)}; {self.block(depth, local)} {self.observe(local)} }}",
            lambda: f"{{ ref {kind} {name} = ref {self.place(kind)}; {self.block(depth, local)} }}",
            lambda: f"fixed ({number}* {name} = {number}s) {self.block(depth, (number, f'{name}[2]'))}",
            lambda: f"{{ Span<{kind}> {name} = {kind}s; {self.block(depth, (kind, f'{name}[#]'))} }}",
            lambda: f"{{ {self.block(depth, exits=[*self.exits, f'goto {name};'])} {self.block(depth)} {name}:; }}",
            lambda: f"switch ({self.variable('int', 1)} % 7) {{ "
                    + "".join(f"case {case}: {self.block(depth - 1)} break; " for case in cases) + "}",
        ]
        return self.pick(forms)()

    def struct(self, name: str, kinds: list[str]) -> str:
        self.fields[name] = [(kind, f"F{index}") for index, kind in enumerate(kinds)]
        overlaid = name == "Overlay"
        fields = [f"{f'[FieldOffset({self.pick([0, 0, 1, 2, 4])})] ' if overlaid else ''}public {kind} {field};"
                  for kind, field in self.fields[name]]
        extra = "public string Text; " if name == "Mixed" else ""
        return (f"{'[StructLayout(LayoutKind.Explicit, Size = 16)] ' if overlaid else ''}struct {name} : IShape {{ "
                f"{' '.join(fields)} {extra}public int Step(int by) => (int)(F0 += ({kinds[0]})by); }}")

    def method(self) -> str:
        is_leaf = len(self.methods) < LEAVES
        name, result = f"M{len(self.methods)}", self.kind()
        parameters = [("ref " if self.chance(0.2) else "") + self.kind() for _ in range(self.random.randint(1, 4))]
        arguments = [(kind.removeprefix("ref "), f"a{index}") for index, kind in enumerate(parameters)]
        variables = [(self.kind(), self.fresh("v")) for _ in range(0 if is_leaf else 6)]
        with self.scope(*arguments):
            lines = [f"{kind} {variable} = {self.value(kind, 1)};" for kind, variable in variables]
            with self.scope(*variables * 3, exits=[f"return {self.value(result, 0)};"]):
                for _ in range(self.random.randint(0, 2) if is_leaf else 8):
                    statement = self.statement(0 if is_leaf else 3)
                    is_safe = not is_leaf and self.chance(0.5)
                    lines.append(f"try {{ {statement} }} catch (SystemException) {{ Mix(2); }}" if is_safe else statement)
                lines += [*map(self.observe, variables), f"return {self.value(result, 2)};"]
        self.methods.append((result, name, parameters))
        signature = ", ".join(f"{kind} a{index}" for index, kind in enumerate(parameters))
        return f"static {result} {name}({signature})\n{{\n" + "\n".join(lines) + "\n}"

    def program(self, method_count: int) -> str:
        def some(count: int, kinds: list[str] = WEIGHTED) -> list[str]:
            return self.random.choices(kinds, k=count)

        # A float's bits are not overlaid: which NaN an operation gives is not defined.
        types = [self.struct("Small", some(1)), self.struct("Pair", some(2)), self.struct("Mixed", some(4)),
                 self.struct("Nested", [*some(1), "Pair", "Small"]), self.struct("Overlay", some(3, [*INTEGERS]))]
        kinds = [*NUMBERS, *STRUCTS]
        types.append(f"class Node {{ {' '.join(f'public {kind} _{kind};' for kind in kinds)} public Node Next; "
                     "public Node(Node next) { Next = next ?? this; } public virtual int Step(int by) => _int += by; }")
        types.append("class Twig(Node next) : Node(next) { public override int Step(int by) => Next._int -= by; }")
        state = [f"static {kind} _{kind}; static {kind}[] {kind}s;" for kind in kinds]
        resets = [f"_{kind} = {self.constant(kind)}; {kind}s = [{', '.join(self.constant(kind) for _ in range(4))}];"
                  for kind in kinds]
        shared = [(kind, text) for kind in kinds for text in [f"_{kind}", f"{kind}s[#]", f"node._{kind}"]]
        self.places = [part for place in [*shared, ("int", "grid[#, #]")] for part in self.parts(place)]
        methods = [self.method() for _ in range(method_count)]
        dump = [self.observe((kind, text.replace("#", "1"))) for kind, text in shared]
        runs = [f'Reset(); Run("{name}", () => {{ unchecked {{ var r = {name}({self.arguments(parameters, 0)}); '
                f'{self.observe((result, "r"))} Dump(); }} }});'
                for result, name, parameters in self.methods for _ in range(3)]
        # The compiler checks constant expressions for overflow unless told not to.
        methods = [method.replace("\n{\n", "\n{ unchecked {\n", 1) + " }" for method in methods]
        return "\n".join([
            PRELUDE, *types, "static unsafe partial class P\n{", "static Node node; static int[,] grid;", *state,
            "static void Reset() { node = new Twig(new Node(null)); grid = new int[4, 4];", *resets, "}",
            "static void Dump() {", *dump, "}", *methods, "static void Main() {", *runs, "}\n}\n"])


def generate(seed: int, method_count: int) -> str:
    return Generator(seed).program(method_count)
