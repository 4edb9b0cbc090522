//! The smallest programs of each kind that once brought cilvm down.

use cilvm::{ErrorKind, Options, Program, Vm};

fn run(options: Options, declarations: &str, body: &str) -> Result<i32, ErrorKind> {
    let text = format!("{declarations}\n.method static void Main() {{ .entrypoint {body} ret }}");
    let program = Program::from_text("case.il", &text).unwrap();
    let mut vm = Vm::new(&program, options).unwrap();
    vm.run().map_err(|error| error.kind().clone())
}

fn unhandled(name: &str) -> Result<i32, ErrorKind> {
    Err(ErrorKind::UnhandledException(format!(
        "System.{name}Exception"
    )))
}

#[test]
fn an_explicit_this_that_is_missing() {
    let class = ".class C { .method public instance explicit void .ctor() { ret } }";
    let body = "newobj instance void C::.ctor() pop";
    assert_eq!(
        run(Options::default(), class, body),
        unhandled("InvalidProgram")
    );
}

#[test]
fn an_override_with_other_parameters() {
    let class = ".class sealed C { .method public instance void .ctor() { ret }
        .method public virtual static string Text() {
            .override method instance string object::ToString() ldnull ret
        } }";
    let body = "newobj instance void C::.ctor() callvirt instance string object::ToString() pop";
    assert_eq!(run(Options::default(), class, body), unhandled("TypeLoad"));
}

#[test]
fn a_delegate_whose_invoke_is_static() {
    let class = ".class sealed D extends [mscorlib]System.MulticastDelegate {
        .method public static void Invoke() runtime {} }";
    assert_eq!(
        run(Options::default(), class, "tail. call void D::Invoke()"),
        unhandled("PlatformNotSupported")
    );
}

#[test]
fn a_filter_that_is_left_without_endfilter() {
    let other = ".method static void Other() { ret }";
    for way_out in [
        "leave End",
        "jmp void Other()",
        "ldnull ldloc.0 brtrue Filter",
    ] {
        let body = format!(
            ".locals (int32 zero)
            Try: ldnull throw
            Filter: pop {way_out}
            Handler: pop leave End
            .try Try to Filter filter Filter handler Handler to End
            End:"
        );
        let outcome = run(Options::default(), other, &body);
        assert_eq!(outcome, unhandled("InvalidProgram"), "{way_out}");
    }
}

#[test]
fn a_protected_block_or_handler_that_is_left_without_leave() {
    let other = ".method static void Other() { ret }";
    for way_out in [
        "jmp void Other()",
        "ldloc.0 brtrue Again",
        "ldc.i4.0 brtrue Again",
        "ldloc.0 ldc.i4.1 beq Again",
        "ldc.i4.1 switch (Again)",
    ] {
        for blocks in [
            format!(".try {{ Again: {way_out} }} finally {{ endfinally }}"),
            format!(".try {{ leave End }} finally {{ Again: {way_out} }}"),
            format!(".try {{ ldnull throw }} catch object {{ pop Again: {way_out} }}"),
        ] {
            let body = format!(".locals init (int32 zero) {blocks} End:");
            let outcome = run(Options::default(), other, &body);
            assert_eq!(outcome, unhandled("InvalidProgram"), "{blocks}");
        }
    }
}

#[test]
fn a_checked_store_that_overwrites_its_own_address() {
    let options = Options::default()
        .check(true)
        .keep_going(true)
        .optimize(false);
    for offset in (8..160).step_by(8) {
        let body = format!(
            ".locals (object o, object item) ldc.i4.1 newarr int32 stloc item
             ldloca o ldc.i4 {offset} add ldloca item ldind.i ldc.i8 0x100000000000 add stind.i"
        );
        assert_eq!(
            run(options.clone(), "", &body),
            Err(ErrorKind::Hazard),
            "{offset}"
        );
    }
}

#[test]
fn a_long_chain_of_dependent_handles_in_any_order() {
    // The handles are made in steps of a number prime to the length, so no direction of search
    // follows the chain.
    let body = "
        .locals (object[] all, int32 i, int32 at, object first,
                 class [mscorlib]System.WeakReference last)
        ldc.i4 200001 newarr object stloc all
    Fill:
        ldloc all ldloc i ldloc i box int32 stelem.ref
        ldloc i ldc.i4.1 add dup stloc i ldc.i4 200001 blt Fill
    Link:
        ldloc all ldloc at ldelem.ref
        ldloc all ldloc at ldc.i4.1 add ldelem.ref
        call native int [mscorlib]System.Host::NewDependentHandle(object, object) pop
        ldloc at ldc.i4 77777 add ldc.i4 200000 rem dup stloc at brtrue Link

        ldloc all ldc.i4 200000 ldelem.ref
        newobj instance void [mscorlib]System.WeakReference::.ctor(object) stloc last
        ldloc all ldc.i4.0 ldelem.ref stloc first
        ldnull stloc all
        call void [mscorlib]System.GC::Collect()
        ldloc last callvirt instance bool [mscorlib]System.WeakReference::get_IsAlive()
        brtrue Alive
        ldnull throw
    Alive:";
    assert_eq!(run(Options::default(), "", body), Ok(0));
}
