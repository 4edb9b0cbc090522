//! What an assembly says of itself, and the tables of what it declares and names.

use pretty_assertions::assert_eq;

use super::assembly;
use crate::metadata::{
    AssemblyFlags, AssemblyIdentity, ClassFlags, ClassRow, Home, IlOffset, InstructionId, Manifest,
    MemberUse, MethodRow, Version,
};

fn manifest(text: &str) -> Manifest {
    assembly(text).manifest
}

#[test]
fn an_assembly_has_an_identity() {
    let manifest = manifest(
        ".assembly x86 a { .ver 1:2:3:4 .publickey = (01 02) .locale = (65 00 6E 00 00 00)
            .hash algorithm 0x8004 }
         .module a.dll",
    );
    let expected = AssemblyIdentity {
        version: Version([1, 2, 3, 4]),
        culture: Some("en".into()),
        public_key: Some(vec![1, 2]),
        public_key_token: None,
        flags: AssemblyFlags::X86,
    };
    assert_eq!(manifest.identity, expected);
    assert_eq!(manifest.hash_algorithm, Some(0x8004));
    assert_eq!(manifest.module_name.as_deref(), Some("a.dll"));
}

#[test]
fn references_to_assemblies_modules_and_files_are_kept() {
    let manifest = manifest(
        r#".assembly extern retargetable b as c {
            .ver 4:*:1 .publickeytoken = (B7) .culture "de" .hash = (09) }
         .module extern libc
         .method pinvokeimpl("libc") void A() {}
         .method pinvokeimpl("libm") void B() {}
         .file nometadata notes.txt .hash = (07)
         .file main.dll .entrypoint"#,
    );
    let [reference] = &manifest.assembly_refs[..] else {
        panic!()
    };
    let expected = AssemblyIdentity {
        version: Version([4, 0, 1, 0]),
        culture: Some("de".into()),
        public_key: None,
        public_key_token: Some(vec![0xB7]),
        flags: AssemblyFlags::RETARGETABLE,
    };
    assert_eq!(&*reference.name, "b");
    assert_eq!(reference.identity, expected);
    assert_eq!(reference.hash, Some(vec![9]));
    assert_eq!(manifest.module_refs, ["libc".into(), "libm".into()]);

    let files = manifest.files.iter();
    let files: Vec<_> = files
        .map(|file| {
            (
                &*file.name,
                file.has_metadata,
                file.has_entry_point,
                file.hash.clone(),
            )
        })
        .collect();
    assert_eq!(
        files,
        [
            ("notes.txt", false, false, Some(vec![7])),
            ("main.dll", true, true, None)
        ]
    );
}

#[test]
fn exported_types_and_resources_say_where_they_are() {
    let manifest = manifest(
        ".assembly extern far as alias {}
         .class extern forwarder N.Moved { .assembly extern alias }
         .class extern nested public Inner { .class extern N.Moved }
         .class extern public Split { .file part.dll .class 0x02000005 }
         .mresource public Strings as 'strings.bin' { .file all.bin at 16 }
         .mresource private Embedded {}",
    );
    let file = |name: &str, offset| {
        Some(Home::File {
            name: name.into(),
            offset,
        })
    };
    let exported: Vec<_> = manifest
        .exported_types
        .into_iter()
        .map(|it| (it.name.to_string(), it.flags, it.home, it.token_hint))
        .collect();
    let in_moved = Home::Enclosing(vec!["N.Moved".into()]);
    let expected = [
        (
            "N.Moved".into(),
            ClassFlags::FORWARDER,
            Some(Home::Assembly("far".into())),
            None,
        ),
        (
            "Inner".into(),
            ClassFlags::NESTED_PUBLIC,
            Some(in_moved),
            None,
        ),
        (
            "Split".into(),
            ClassFlags::PUBLIC,
            file("part.dll", 0),
            Some(0x0200_0005),
        ),
    ];
    assert_eq!(exported, expected);

    let resources = manifest.resources.into_iter();
    let resources: Vec<_> = resources
        .map(|it| (it.name, it.is_public, it.home))
        .collect();
    let expected = [
        ("Strings".into(), true, file("all.bin", 16)),
        ("Embedded".into(), false, None),
    ];
    assert_eq!(resources, expected);
}

#[test]
fn a_token_leads_back_to_its_declaration() {
    let assembly = assembly(
        ".class A { .method void First() {} .class Inner {} }
         .class B { .field int32 x }
         .class A { .class Later {} .method static void Second() { .entrypoint } }",
    );
    let [_, a, b] = &assembly.classes[..] else {
        panic!()
    };
    let tokens = [a.token, b.token, b.fields[0].token, a.methods[1].token];
    assert_eq!(
        format!("{tokens:?}"),
        "[0x02000002, 0x02000004, 0x04000001, 0x06000002]"
    );

    let entry_point = assembly.entry_point.unwrap();
    assert_eq!(
        assembly.method_row(entry_point),
        Some(MethodRow {
            class: a.token,
            index: 1
        })
    );
    assert_eq!(
        assembly.class_row(b.token),
        Some(ClassRow {
            enclosing: None,
            index: 2
        })
    );
    let later = ClassRow {
        enclosing: Some(a.token),
        index: 1,
    };
    assert_eq!(assembly.class_row(a.nested[1].token), Some(later));
    assert_eq!(assembly.method_row(a.token), None);
}

#[test]
fn what_instructions_name_is_listed_once() {
    let assembly = assembly(
        r#".method void M() {
            call void [x]N.A::F() call void [x]N.A::F(int32) ldftn void class B<int32>::G()
            ldsfld int32 C::x stsfld int32 C::x ldstr "a" ldstr "b" ldstr "a" }"#,
    );
    let references = &assembly.references;
    let paths = |members: &[MemberUse]| -> Vec<String> {
        let path = |it: &MemberUse| format!("{}::{}", it.owner.as_ref().unwrap(), it.name);
        members.iter().map(path).collect()
    };
    assert_eq!(paths(&references.methods), ["N.A::F", "B::G"]);
    assert_eq!(*references.strings, [[97].into(), [98].into()]);

    let method = assembly.classes[0].methods[0].token;
    let calls = [0, 5].map(|offset| InstructionId {
        method,
        offset: IlOffset(offset),
    });
    assert_eq!(*references.methods[0].calls, calls);
    assert_eq!(*references.methods[1].calls, []);

    assert!(assembly.has_class_in("N") && !assembly.has_class_in("A"));
    assert!(references.names_class("N.A") && !references.names_class("A"));
}
