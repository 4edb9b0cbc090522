// build: -target:library -debug- -out:de/app.resources.dll
[assembly: System.Reflection.AssemblyCulture("de")]
