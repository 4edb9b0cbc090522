//! A program with all that it refers to. Where .NET can run a case, the output is what it printed.

use std::fs;

use cilvm::{ErrorKind, Framework, Options, Program, ProgramBuilder, Vm};

use crate::common::binary::{Outcome, cilvm, command};
use crate::folder::Folder;
use crate::program;

const APP_OUTPUT: &str = "app start\n4\nunits start\n90\napp geometry units\n";

pub fn linked(name: &str) -> String {
    program(&format!("linked/{name}"))
}

/// Each pair is a path in the new folder, and the file of `linked/` that is copied there.
pub fn folder_of(copies: &[(&str, &str)]) -> Folder {
    let folder = Folder::empty();
    for (path, source) in copies {
        folder.write(path, fs::read(linked(source)).unwrap());
    }
    folder
}

fn app_alone() -> Folder {
    folder_of(&[("bin/app.dll", "app.dll")])
}

#[track_caller]
fn output_of(builder: ProgramBuilder, options: Options) -> String {
    let mut vm = Vm::new(&builder.build().unwrap(), options).unwrap();
    vm.run().unwrap();
    vm.output().to_owned()
}

fn builder(name: &str) -> ProgramBuilder {
    Program::builder().file(linked(name))
}

#[test]
fn references_beside_the_assembly_are_found_transitively_and_keep_their_own_classes() {
    let modes = [
        Options::default(),
        Options::default().optimize(false),
        Options::default().check(true),
    ];
    for options in modes {
        assert_eq!(output_of(builder("app.dll"), options), APP_OUTPUT);
    }
}

#[test]
fn a_reference_is_a_file_or_a_folder() {
    let folder = app_alone();
    for reference in [linked("geometry.dll"), linked("")] {
        let app = Program::builder().file(folder.path("bin/app.dll"));
        let app = app.reference(&reference).reference(&reference);
        assert_eq!(output_of(app, Options::default()), APP_OUTPUT);
    }
}

#[test]
fn a_missing_dependency_is_an_error_only_where_it_is_reached() {
    let folder = folder_of(&[
        ("bin/app.dll", "app.dll"),
        ("bin/GEOMETRY.DLL", "geometry.dll"),
    ]);
    folder
        .cilvm(&["run", "bin/app.dll"])
        .exits(69)
        .prints("app start\n4\n")
        .says("GEOMETRY.DLL needs `Units` from the assembly `System.Units`, which was not found")
        .says("it was sought in the folder bin")
        .says("--reference PATH");
}

#[test]
fn a_file_of_the_right_name_that_is_something_else_is_passed_over() {
    let cases = [
        ("ref/geometry.dll", "is a reference assembly"),
        ("plugin.dll", "is the assembly `plugin`"),
    ];
    for (source, reason) in cases {
        let folder = folder_of(&[("app.dll", "app.dll"), ("geometry.dll", source)]);
        folder.cilvm(&["run", "app.dll"]).exits(69).says(reason);

        let app = builder("app.dll").reference(folder.root());
        assert_eq!(output_of(app, Options::default()), APP_OUTPUT);
    }
}

#[test]
fn a_damaged_dependency_is_reported_when_it_is_reached() {
    let folder = folder_of(&[("app.dll", "app.dll"), ("geometry.dll", "geometry.dll")]);
    let units = fs::read(linked("System.Units.dll")).unwrap();
    folder.write("System.Units.dll", &units[..1000]);
    folder
        .cilvm(&["run", "app.dll"])
        .exits(65)
        .prints("app start\n4\n")
        .says("System.Units.dll is damaged");
}

#[test]
fn copies_of_the_framework_are_not_read() {
    let folder = folder_of(&[
        ("modules.dll", "modules.dll"),
        ("part.netmodule", "part.netmodule"),
    ]);
    folder.write("System.Runtime.dll", "MZ, and no more");
    folder.cilvm(&["run", "modules.dll"]).exits(42);
}

/// `bin/app.dll`, whose `.deps.json` lists these files for the package `Geometry`.
fn app_with_package(path: &str, files: &str) -> Folder {
    let folder = folder_of(&[
        ("bin/app.dll", "app.dll"),
        ("bin/System.Units.dll", "System.Units.dll"),
    ]);
    let deps = format!(
        r#"{{ "runtimeTarget": {{ "name": "net" }},
              "targets": {{ "other": {{}}, "net": {{ "Geometry/1.0": {{ {files} }} }} }},
              "libraries": {{ "Geometry/1.0": {{ "type": "package", "path": "{path}" }} }} }}"#
    );
    folder.write("bin/app.deps.json", format!("\u{FEFF}{deps}"));
    folder
}

fn copy_geometry(folder: &Folder, path: &str) {
    folder.write(path, fs::read(linked("geometry.dll")).unwrap());
}

fn run_with_cache(folder: &Folder) -> Outcome {
    let mut run = command(&["run", "bin/app.dll"]);
    run.current_dir(folder.root());
    Outcome::of(run.env("NUGET_PACKAGES", folder.path("cache")))
}

#[test]
fn a_package_is_found_in_the_cache() {
    let folder = app_with_package("geometry/1.0", r#""runtime": { "lib/geometry.dll": {} }"#);
    run_with_cache(&folder).exits(69).says("app.deps.json");
    copy_geometry(&folder, "cache/geometry/1.0/lib/geometry.dll");
    run_with_cache(&folder).exits(0).prints(APP_OUTPUT);
}

#[test]
fn the_file_for_this_system_comes_before_the_general_one() {
    let files = r#""runtime": { "lib/geometry.dll": {} }, "runtimeTargets": {
        "runtimes/win/geometry.dll": { "rid": "win", "assetType": "runtime" },
        "runtimes/unix/geometry.dll": { "rid": "unix", "assetType": "runtime" } }"#;
    let folder = app_with_package("geometry/1.0", files);
    folder.write("bin/geometry.dll", "MZ");
    folder.write("bin/runtimes/win/geometry.dll", "MZ");
    copy_geometry(&folder, "bin/runtimes/unix/geometry.dll");
    run_with_cache(&folder).exits(0).prints(APP_OUTPUT);
}

#[test]
fn no_path_of_a_deps_file_leads_out_of_its_folder() {
    let outside = r#""runtimeTargets": {
        "../outside/geometry.dll": { "rid": "unix", "assetType": "runtime" } }"#;
    let plain = r#""runtime": { "geometry.dll": {} }"#;
    let moved = r#""runtime": { "geometry.dll": { "localPath": "../outside/geometry.dll" } }"#;
    for (package, files) in [("g", outside), ("../outside", plain), ("g", moved)] {
        let folder = app_with_package(package, files);
        folder.write("cache/g/empty", "");
        copy_geometry(&folder, "outside/geometry.dll");
        run_with_cache(&folder).exits(69).says("was not found");
    }
}

#[test]
fn no_name_of_an_assembly_leads_out_of_a_folder() {
    let folder = folder_of(&[
        ("geometry.dll", "geometry.dll"),
        ("lib/plugin.dll", "plugin.dll"),
    ]);
    let files_read_for = |assembly: &str| {
        let builder =
            Program::builder().text("a.il", &format!(".assembly extern '{assembly}' {{}}"));
        builder.reference(folder.path("lib")).input_files()
    };
    assert_eq!(files_read_for("plugin"), [folder.path("lib/plugin.dll")]);
    assert!(files_read_for("../geometry").is_empty());
}

#[test]
fn a_deps_file_that_is_no_json_is_refused() {
    let folder = app_alone();
    folder.write("bin/app.deps.json", "{ \"targets\": ");
    run_with_cache(&folder)
        .exits(65)
        .says("app.deps.json is damaged");
}

#[test]
fn what_is_loaded_is_among_the_input_files() {
    let inputs = builder("app.dll").input_files();
    let names: Vec<_> = inputs.iter().map(|it| it.file_name().unwrap()).collect();
    assert_eq!(names, ["app.dll", "geometry.dll", "System.Units.dll"]);
}

const CORNERS: &str = "App::Corners";

fn corners_with(references: &[&str]) -> Result<i32, cilvm::Error> {
    let mut app = Program::builder().file(linked("plugin.dll"));
    for text in references {
        app = app.text("facade.il", text);
    }
    let app = app.reference(linked("moved/shapes.dll")).build()?;
    Vm::new(&app, Options::default().entry(CORNERS))?.run()
}

fn facade(name: &str, target: &str) -> String {
    format!(
        ".assembly {name} {{}} .assembly extern {target} {{}}
         .class extern forwarder Geometry.Square {{ .assembly extern {target} }}"
    )
}

#[test]
fn a_forwarded_class_is_found_with_those_nested_in_it() {
    let app = builder("app.dll")
        .reference(linked("moved"))
        .build()
        .unwrap();
    let mut vm = Vm::new(&app, Options::default().entry(CORNERS)).unwrap();
    assert_eq!(vm.run().unwrap(), 44);

    let chain = [&*facade("geometry", "middle"), &facade("middle", "shapes")];
    assert_eq!(corners_with(&chain).unwrap(), 44);
}

#[test]
fn a_circle_of_forwarders_is_a_type_that_does_not_load() {
    let circle = [
        &*facade("geometry", "middle"),
        &facade("middle", "geometry"),
    ];
    let error = corners_with(&circle).unwrap_err();
    let thrown = ErrorKind::UnhandledException("System.TypeLoadException".to_owned());
    assert_eq!(*error.kind(), thrown);
    assert!(error.to_string().contains("circle"), "{error}");
}

#[test]
fn compiled_code_looks_only_in_the_assembly_that_it_names() {
    let error = corners_with(&[".assembly geometry { .ver 2:0:0:0 }"]).unwrap_err();
    let expected = "from assembly 'geometry, Version=2.0.0.0";
    assert!(error.to_string().contains(expected), "{error}");
}

#[test]
fn compiled_code_calls_text() {
    let geometry = ".assembly geometry {}
        .class Geometry.Square {
          .class nested public Corner { .method public static int32 Count() { ldc.i4.7 ret } } }";
    assert_eq!(corners_with(&[geometry]).unwrap(), 7);
}

#[test]
fn text_calls_compiled_code_with_or_without_the_name_of_its_assembly() {
    let cases = [("[geometry]", ""), ("", "geometry.dll")];
    for (assembly, reference) in cases {
        let call = format!("call int32 {assembly}Geometry.Square::Area(int32)");
        let text = format!(".method static int32 Main() {{ .entrypoint ldc.i4.2 {call} ret }}");
        let app = Program::builder().text("a.il", &text);
        let app = app.reference(linked(reference)).build().unwrap();
        assert_eq!(
            Vm::new(&app, Options::default()).unwrap().run().unwrap(),
            40
        );
    }
}

#[test]
fn an_assembly_has_its_modules() {
    cilvm(&["run", &linked("modules.dll")]).exits(42);
    folder_of(&[("modules.dll", "modules.dll")])
        .cilvm(&["run", "modules.dll"])
        .exits(69)
        .says("modules.dll needs the module part.netmodule");
}

#[test]
fn what_is_internal_is_denied_to_others_unless_they_ignore_the_checks() {
    let denials = "MethodAccessException\nMethodAccessException\nFieldAccessException\n";
    assert_eq!(
        output_of(builder("intruder.dll"), Options::default()),
        denials
    );
    assert_eq!(
        output_of(builder("unchecked.dll"), Options::default()),
        "1\n2\n3\n"
    );
}

#[test]
fn the_entry_point_of_a_reference_is_not_the_program_s() {
    cilvm(&["run", &linked("geometry.dll")]).exits(99);
    cilvm(&[
        "run",
        &linked("plugin.dll"),
        "--reference",
        &linked("geometry.dll"),
    ])
    .exits(65)
    .says("plugin.dll is a library: it has no entry point");
}

#[test]
fn a_typed_name_finds_the_given_files_first_and_then_the_references() {
    let app = builder("app.dll").build().unwrap();
    let mut vm = Vm::new(&app, Options::default()).unwrap();
    let name = vm.call("Twin::Name", &[]).unwrap().address().unwrap();
    assert_eq!(vm.heap().string(name).as_deref(), Some("app"));
    let area = vm.call("Square::Area", &[2.into()]).unwrap();
    assert_eq!(area, 40.into());
    assert_eq!(vm.output(), "units start\n");
}

#[test]
fn verify_judges_the_given_files_only() {
    let folder = folder_of(&[
        ("intruder.dll", "unchecked.dll"),
        ("geometry.dll", "geometry.dll"),
    ]);
    folder.cilvm(&["verify", "intruder.dll"]).exits(0);
    folder
        .cilvm(&["verify", "geometry.dll"])
        .exits(65)
        .says("`System.Units`, which was not found");
}

#[test]
fn an_assembly_s_full_name_has_its_version() {
    let output = output_of(
        builder("app.dll"),
        Options::default().entry("App::Describe"),
    );
    let name = "Metre, System.Units, Version=1.2.3.4, Culture=neutral, PublicKeyToken=null";
    assert!(output.contains(name), "{output}");
}

#[test]
fn reflection_looks_in_the_assembly_that_is_named_or_else_in_the_caller_s() {
    let output = output_of(builder("app.dll"), Options::default().entry("App::Reflect"));
    assert_eq!(output, "True\nFalse\nTwin[]\nTrue\nSystem.Int32\n");
}

#[test]
fn a_framework_is_chosen_by_its_name_or_its_folder() {
    let app = builder("app.dll").framework(Framework::Embedded);
    assert_eq!(output_of(app, Options::default()), APP_OUTPUT);
    cilvm(&["run", "--framework=embedded", &linked("modules.dll")]).exits(42);
    cilvm(&["run", "--framework=docs", &linked("modules.dll")])
        .exits(2)
        .says("there is no .NET 10 in docs");
}
