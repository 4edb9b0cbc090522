//! Projects, solutions and their folders.

use crate::sdk::Workshop;

fn project(properties: &str, items: &str) -> String {
    format!(
        "<Project Sdk=\"Microsoft.NET.Sdk\">
           <PropertyGroup><ImplicitUsings>true</ImplicitUsings>{properties}</PropertyGroup>
           <ItemGroup>{items}</ItemGroup>
         </Project>"
    )
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_fresh_console_project_shows_the_line_of_its_bug() {
    let workshop = Workshop::of(&[]);
    workshop.dotnet(&[
        "new",
        "console",
        "--no-restore",
        "--no-update-check",
        "-o",
        "app",
    ]);
    // The template allows no unsafe code, and this bug needs none.
    let source = "using System.Runtime.InteropServices;
nint block = Marshal.AllocHGlobal(4);
Marshal.FreeHGlobal(block);
Marshal.WriteInt32(block, 1);
";
    workshop.work.write("app/Program.cs", source);
    let outcome = workshop.cilvm(&["check", "app"]).exits(66);
    let outcome = outcome.says("Program.cs:4:1");
    outcome.says("Marshal.WriteInt32(block, 1);");
}

#[cfg(unix)]
#[test]
#[ignore = "needs the .NET SDK"]
fn neither_its_name_nor_its_settings_hide_the_line() {
    let properties = "<OutputType>Exe</OutputType><AllowUnsafeBlocks>true</AllowUnsafeBlocks>
        <TargetFrameworks>net10.0;net10.0-windows</TargetFrameworks>
        <DebugType>none</DebugType><PathMap>$(MSBuildProjectDirectory)=/elsewhere</PathMap>";
    let workshop = Workshop::of(&[
        ("-a%20b;c,d'e\"é/@f g.csproj", &project(properties, "")),
        ("-a%20b;c,d'e\"é/bug.cs", crate::sdk::BUG),
    ]);
    let outcome = workshop.cilvm(&["check", "./-a%20b;c,d'e\"é"]).exits(66);
    outcome.says("bug.cs:7:5").says("WriteLine(*first)");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_solution_runs_its_fsharp_program_with_its_library() {
    let target = "<TargetFramework>net10.0</TargetFramework>";
    let app = project(
        &format!("{target}<OutputType>Exe</OutputType>"),
        "<Compile Include=\"main.fs\"/>
         <ProjectReference Include=\"$(SolutionDir)sums/sums.csproj\"/>",
    );
    let solution = "<Solution>
        <Project Path=\"app/app.fsproj\"/><Project Path=\"sums/sums.csproj\"/>
    </Solution>";
    let main = "[<EntryPoint>]\nlet main _ = System.Console.WriteLine(Sums.Add(2, 3)); 0\n";
    let sums = "public static class Sums { public static int Add(int a, int b) => a + b; }";
    let offline = "<configuration><packageSources><clear/></packageSources></configuration>";
    let workshop = Workshop::of(&[
        ("all.slnx", solution),
        ("nuget.config", offline),
        ("app/app.fsproj", &app),
        ("app/main.fs", main),
        ("sums/sums.csproj", &project(target, "")),
        ("sums/sums.cs", sums),
    ]);
    workshop.cilvm(&["run", "."]).exits(0).prints("5\n");
}
