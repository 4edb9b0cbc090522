//! The table of commands, from which dispatch, help and completion all come.

use super::command::{Action, Command, Takes};
use super::listing::{STRINGS, STYLES};
use super::selection::{KINDS, RANGES};
use super::{
    arrays, bpmd, breakpoints, calling, dumpheap, exceptions, finalizers, frames, graph, handles,
    heap, locks, memory, methods, modules, objects, roots, running, stacks, threads, types,
    verifying,
};

pub struct Section {
    pub title: &'static str,
    pub commands: &'static [Command],
}

/// A row has the fields of a [`Command`], in their order. Groups of options, in brackets after the
/// function, have its arguments parsed for it.
macro_rules! commands {
    ($($title:literal {
        $($names:literal $forms:literal $takes:ident $action:path $([$($flags:path),*])?,
            $help:literal;)*
    })*) => {
        pub static SECTIONS: &[Section] = &[$(Section {
            title: $title,
            commands: &[$(Command {
                names: $names,
                forms: $forms,
                takes: Takes::$takes,
                action: commands!(@action $action $([$($flags),*])?),
                help: $help,
            }),*],
        }),*];
    };
    (@action $action:path) => { Action::OnText($action) };
    (@action $action:path [$($flags:path),*]) => { Action::OnArguments($action, &[$($flags),*]) };
}

/// A row has the names of one or more commands, and then why they have no meaning here.
macro_rules! refused {
    ($($names:literal $reason:literal;)*) => {
        /// The rest of SOS's commands.
        pub static REFUSED: &[Command] = &[$(Command {
            names: $names,
            forms: "",
            takes: Takes::Words,
            action: Action::Refused,
            help: $reason,
        }),*];
    };
}

commands! {
    "Running" {
        "continue c g" "" Words running::resume,
            "Run until a breakpoint, Ctrl-C or the end";
        "step s t" "[COUNT]" Words running::step,
            "Run one statement or IL instruction, into the program's own calls";
        "next n" "[COUNT]" Words running::next,
            "Run one statement or IL instruction, over calls";
        "stepi si" "[COUNT]" Words running::step_instruction,
            "Run one IL instruction, into the program's own calls";
        "nexti ni" "[COUNT]" Words running::next_instruction,
            "Run one IL instruction, over calls";
        "finish out gu" "" Words running::finish,
            "Run until the innermost method has ended";
        "until u" "PLACE" Place running::until,
            "Run until a place, as `break` names it";
        "run r" "" Words running::run,
            "Run from the start, with the same breakpoints";
        "restart" "" Words running::restart,
            "Go back to the first instruction, with the same breakpoints";
        "collect gc" "[GENERATION]" Words calling::collect,
            "Force a collection, by default a full one";
        "call" "METHOD [ARGUMENT...]" Method calling::call,
            "Call a method or a constructor, without breakpoints\n\
             An argument is a number, true, false, null, a \"string\", [1, 2], {X = 1} or a VALUE.\n\
             `ref` or `out` may come before one, and so may a type, as in (int64)5.";
    }
    "Breakpoints" {
        "break b bp" "PLACE\ngc [GENERATION]\nexception [TYPE]\nmove OBJECT" Place breakpoints::add,
            "Pause at a line, label or method, or after a collection, throw or move\n\
             A PLACE is one of these:\n\
             \x20 42, main.il:42, Source.cs:7   a line of IL, or of a source\n\
             \x20 again, Type::Method:again     a label, in every method or in one\n\
             \x20 Type::Method, Method          a method's start; for the library's, each call \
                                                in the program\n\
             Put `label` or `method` first if a name could mean something else.\n\
             `gc` pauses after a collection of that generation or an older one.\n\
             `exception` pauses at the throw. One that nothing can catch always does.\n\
             `move` pauses after a collection that moves or frees the object.";
        "breakpoints bl" "" Words breakpoints::list,
            "List the breakpoints";
        "delete bc" "[NUMBER...]" Words breakpoints::delete,
            "Remove some breakpoints, or all";
    }
    "Frames and values" {
        "backtrace bt k" "[COUNT]" Words frames::backtrace,
            "List the running methods, innermost first";
        "frame f" "[NUMBER]" Words frames::select,
            "Select a frame of the backtrace, or show the selected one";
        "up" "[COUNT]" Words frames::up,
            "Select the caller's frame";
        "down" "[COUNT]" Words frames::down,
            "Select the callee's frame";
        "threads clrthreads !t" "" Words threads::list [threads::THREADS],
            "List the threads, and what each is doing";
        "thread setthread" "[ID]" Words threads::select,
            "Select a thread, or show the selected one\n\
             Its frames are shown from then on, and a step is its step. Others run meanwhile.";
        "list l" "[LINE]" Words frames::list,
            "Show the source around the selected frame, or around a line";
        "locals args" "[all]" Words frames::locals,
            "Show the selected frame's arguments and locals\n\
             `all` adds those that the source has no name for here.";
        "stack evalstack" "" Words frames::stack,
            "Show the evaluation stack, top first";
        "statics" "" Words frames::statics,
            "Show the program's static fields";
        "print p" "VALUE" Value frames::print_value,
            "Show a value\n\
             A VALUE, OBJECT or ADDRESS starts with a hexadecimal address, a variable, \
                 V_0, A_0, S_0 or Type::field.\n\
             It goes on with any of .field, ->field, [index], + bytes and - bytes.\n\
             With & before it, it is where the value lies, and with * what that points at.\n\
             Where an OBJECT is wanted, a pointer into one will do.";
    }
    "Memory and moves" {
        "pins" "" Words roots::pins,
            "List each pinned object, and the local or handle that holds it";
        "history histobj" "OBJECT" Value objects::history,
            "Say where an object was allocated, and each move since";
        "hexdump db x" "ADDRESS [BYTES]" Value memory::hexdump,
            "Show memory as bytes and text";
        "words dq dp" "ADDRESS [COUNT]" Value memory::words,
            "Show memory as 8-byte words, with what they point to";
    }
    "SOS: the heap" {
        "eeheap" "[START [END]]" Value heap::eeheap [heap::EEHEAP, RANGES],
            "List the runtime's own memory, and the segments of each generation and heap";
        "gcheapstat heapstat" "" Words heap::gcheapstat [heap::GCHEAPSTAT],
            "Show how many bytes each generation and heap has, and how many are free";
        "maddress vmmap vmstat" "" Words heap::maddress [heap::MADDRESS],
            "List the parts of the address space";
        "dumpheap" "[START [END]]" Value dumpheap::dumpheap
            [STYLES, STRINGS, dumpheap::DUMPHEAP, KINDS, RANGES],
            "List objects, and their totals by type\n\
             With START and END, or L and a hexadecimal length, only those in that range.\n\
             `-type Free` lists the gaps between objects too.";
        "dumpgen dg" "GENERATION" Words dumpheap::dumpgen [dumpheap::DUMPGEN],
            "Show the totals by type of one generation or heap";
        "sizestats" "" Words dumpheap::sizestats [],
            "Show the totals by type of each generation and heap";
        "gchandles" "" Words handles::gchandles [handles::GCHANDLES],
            "List the GC handles, and their totals by type and kind";
        "finalizequeue fq" "" Words finalizers::finalizequeue [STYLES, finalizers::FINALIZEQUEUE],
            "List the objects that are registered for finalization";
        "syncblk" "[INDEX]" Words locks::syncblk [locks::SYNCBLK],
            "List the locks that have a sync block";
        "verifyheap vh" "[START [END]]" Value verifying::verifyheap [RANGES],
            "Check that every object is whole, and every reference good";
    }
    "SOS: objects" {
        "dumpobj do" "OBJECT" Value objects::dumpobj [objects::DUMPOBJ],
            "Show an object's header, method table, fields and padding";
        "dumparray da" "OBJECT" Value arrays::dumparray [arrays::DUMPARRAY],
            "Show an array's elements";
        "dumpvc" "TYPE ADDRESS\nVALUE" Type objects::dumpvc [],
            "Show the fields of a struct\n\
             A TYPE is a method table's address or a name, which may lack its namespace.";
        "dumpdelegate" "OBJECT" Value methods::dumpdelegate [],
            "List the methods that a delegate calls, and their targets";
        "gcwhere" "ADDRESS" Value objects::gcwhere [],
            "Say which field, object, generation and segment an address is in";
        "listnearobj lno" "ADDRESS" Value verifying::listnearobj [],
            "Show and check the objects before, at and after an address";
        "verifyobj vo" "OBJECT" Value verifying::verifyobj [],
            "Check that one object is whole, and its references good";
        "gcroot" "OBJECT" Value roots::gcroot [roots::GCROOT],
            "Show what keeps an object alive, shortest path first";
        "pathto" "FROM TO" Value roots::pathto [],
            "Show a shortest path from one object to another";
        "objsize" "[OBJECT]" Value graph::objsize [STYLES, STRINGS, graph::OBJSIZE],
            "List an object and all that it keeps alive, or say how much each root does";
        "ephrefs" "" Words graph::ephrefs [],
            "List the references from older objects to those of generations 0 and 1";
        "ephtoloh" "" Words graph::ephtoloh [],
            "List the references from generations 0 and 1 to large objects";
    }
    "SOS: stacks and exceptions" {
        "clrstack" "[COUNT]" Words stacks::clrstack [stacks::CLRSTACK],
            "List the running methods, with their frames, IL offsets and variables";
        "dumpstack eestack" "[TOP [BOTTOM]]" Value stacks::dumpstack [stacks::DUMPSTACK],
            "List the running methods, with the core library's private ones";
        "dumpstackobjects dso" "[TOP [BOTTOM]]" Value stacks::dumpstackobjects [stacks::DSO],
            "List the objects that the running methods hold";
        "printexception pe" "[OBJECT]" Value exceptions::printexception [exceptions::PRINTEXCEPTION],
            "Show an exception, by default the last that was thrown";
        "dumpexceptions" "" Words exceptions::dumpexceptions [KINDS],
            "List the exceptions on the heap, with their messages";
        "stoponexception soe" "TYPE [REGISTER]" Type exceptions::stoponexception
            [exceptions::STOPONEXCEPTION],
            "With -create, pause at a throw, as `break exception` does";
        "bpmd" "[MODULE] METHOD [OFFSET]\nFILE:LINE" Method bpmd::bpmd [bpmd::BPMD],
            "Pause in each overload of a method, at its start or at an IL offset";
    }
    "SOS: types and methods" {
        "name2ee" "MODULE NAME\nMODULE!NAME" Type modules::name2ee [],
            "Find a type's method table, or a method's descriptor\n\
             MODULE is an assembly's name, or * for all.";
        "token2ee" "MODULE TOKEN" Words modules::token2ee [],
            "Find the type or the method that has a metadata token";
        "dumpmt" "TYPE" Type types::dumpmt [types::DUMPMT],
            "Show a type's method table\n\
             A TYPE is a method table's address or a name, which may lack its namespace.";
        "dumpclass" "TYPE" Type types::dumpclass [],
            "Show where a type's fields lie, and the values of its static ones";
        "dumpruntimetypes" "" Words types::dumpruntimetypes [],
            "List the `Type` objects, and the types that they stand for";
        "dumpmd ip2md" "METHOD" Method methods::dumpmd [],
            "Show a method\n\
             A METHOD is a descriptor, a function pointer, Type.Method or Type::Method.";
        "dumpil" "METHOD" Method methods::dumpil [methods::DUMPIL],
            "List a method's instructions, with their offsets";
        "ehinfo" "METHOD" Method methods::ehinfo [],
            "List a method's exception handlers";
        "assemblies clrmodules dumpdomain" "[DOMAIN]" Words modules::assemblies [modules::ASSEMBLIES],
            "List the assemblies";
        "dumpmodule dumpassembly" "MODULE" Words modules::dumpmodule [modules::DUMPMODULE],
            "Show an assembly, by its name";
        "eeversion" "" Words modules::eeversion [],
            "Show the version of cilvm";
    }
}

refused! {
    "threadstate parallelstacks pstacks"
        "`threads` says what each thread is doing, and `clrstack -all` shows their stacks";
    "threadpool tp threadpoolqueue tpq timerinfo ti dumpasync taskstate tks"
        "the pool, timers and tasks are .NET's own objects, which `dumpheap -all -type` finds";
    "dumpconcurrentdictionary dcd dumpconcurrentqueue dcq"
        "the core library has no concurrent collections; `dumpobj` and `dumparray` show the others";
    "dumphttp dumprequests"
        "a program has no network; `dumpheap -type TEXT` finds its own objects";
    "!u clru gcinfo"
        "there is no machine code; `dumpil` shows the IL, `cilvm verify --bytecode` what runs, \
         and `dso` the roots";
    "registers !r"
        "there are no registers; `locals` and `stack` show a frame's values";
    "d readmemory dc dd du dw"
        "memory is shown by `hexdump` and `words`";
    "findroots"
        "a program never pauses inside a collection; use `break gc GENERATION` and `gcroot`";
    "histinit histclear histstats histobjfind hof histroot"
        "there is no stress log, and moves are always recorded; `history` lists an object's, and \
         `gcwhere` says what has left an address";
    "dumplog dumpgclog dlog dumpgcconfiglog dclog dumpgcdata dgc"
        "the collector keeps no log; `--trace gc` and `--stats` show what it does";
    "analyzeoom ao"
        "an allocation fails only at `--max-heap`; use `break exception OutOfMemoryException` and \
         `gcheapstat`";
    "gchandleleaks"
        "memory is not searched for handles; `gchandles` lists every one that has not been freed";
    "findpointersin gctonative"
        "memory is not searched for pointers; `words` shows what some of it points to";
    "notreachableinrange"
        "it is a part of other commands; use `dumpheap -dead START END`";
    "traverseheap"
        "there is no CLR Profiler; `--report FILE` writes a page that draws the heap";
    "dumpsig dumpsigelem"
        "signatures do not lie in the program's memory; `dumpmd` and `dumpclass` show them";
    "findappdomain dumpalc"
        "there is one domain and one load context; `assemblies` lists what is in them";
    "modules lm"
        "no native code is loaded; `assemblies` lists the managed ones";
    "savemodule saveallmodules"
        "an assembly is IL text, and has no image to save; `dumpil` and `list` show it";
    "comstate dumprcw dumpccw rcwcleanuplist"
        "there is no COM; `gchandles` shows what else holds objects";
    "dumppermissionset dps"
        "there is no code access security; `dumpobj` shows any object";
    "procinfo crashinfo watsonbuckets minidumpmode enummem"
        "the program is no process and no dump; `maddress` shows its memory, and `pe` its last \
         exception";
    "stoponcatch"
        "nothing pauses at every handler; use `break exception`, and then `step`";
    "suppressjitoptimization sjo"
        "the program's own methods always run unoptimised here; `locals` shows every variable";
    "watch savestate"
        "expressions are not kept; `print` shows one, and `break move` follows an object";
    "setsymbolserver loadsymbols"
        "the IL text and its `.line` directives are the symbols; `list` shows them";
    "logging logopen logclose dbgout"
        "there is no log; the debugger writes to stderr, which `2> FILE` keeps";
    ".load .loadby .cordll sethostruntime setclrpath runtimes setruntime setsostid sosstatus sosflush"
        "these commands are built in, and keep no state; `eeversion` shows the version";
    "faq"
        "there is no such list; `help` lists the commands, and docs/debugger.md explains them";
}
