// What the runner hands to a test where its framework has an interface or an abstract class.
//
// They are IL text because that finds a class in whichever assembly declares it. Each loads only
// when it is used, and a method that a version of the framework lacks does no harm.

.assembly cilvm.adapters { }

#define WRITER "class [mscorlib]System.IO.TextWriter"
#define KEPT "ldarg.0 ldfld WRITER CilvmRunner.Output::writer"

.class public CilvmRunner.Output extends [mscorlib]System.Object
{
  .field private WRITER writer

  .method public specialname rtspecialname instance void .ctor(WRITER)
  { ldarg.0 ldarg.1 stfld WRITER CilvmRunner.Output::writer ret }

  .method public virtual instance string get_Output()
  { KEPT callvirt instance string [mscorlib]System.Object::ToString() ret }

  .method public virtual instance void Write(string)
  { KEPT ldarg.1 callvirt instance void WRITER::Write(string) ret }

  .method public virtual instance void Write(string, object[])
  { KEPT ldarg.1 ldarg.2 callvirt instance void WRITER::Write(string, object[]) ret }

  .method public virtual instance void WriteLine(string)
  { KEPT ldarg.1 callvirt instance void WRITER::WriteLine(string) ret }

  .method public virtual instance void WriteLine(string, object[])
  { KEPT ldarg.1 ldarg.2 callvirt instance void WRITER::WriteLine(string, object[]) ret }
}

#define AS_OUTPUT ".method public specialname rtspecialname instance void .ctor(WRITER) { ldarg.0 ldarg.1 call instance void CilvmRunner.Output::.ctor(WRITER) ret }"

.class public CilvmRunner.Xunit2Output extends CilvmRunner.Output
  implements Xunit.Abstractions.ITestOutputHelper
{
  AS_OUTPUT
}

.class public CilvmRunner.Xunit3Output extends CilvmRunner.Output implements Xunit.ITestOutputHelper
{
  AS_OUTPUT
}

// Diagnostic messages are off, as they are by default.

.class public CilvmRunner.Xunit2Sink extends CilvmRunner.Output implements Xunit.Abstractions.IMessageSink
{
  AS_OUTPUT
  .method public virtual instance bool OnMessage(class Xunit.Abstractions.IMessageSinkMessage) { ldc.i4.1 ret }
}

.class public CilvmRunner.Xunit3Sink extends CilvmRunner.Output implements Xunit.Sdk.IMessageSink
{
  AS_OUTPUT
  .method public virtual instance bool OnMessage(class Xunit.Sdk.IMessageSinkMessage) { ldc.i4.1 ret }
}

#define CONTEXT "Microsoft.VisualStudio.TestTools.UnitTesting.TestContext"
#define LEVEL "valuetype Microsoft.VisualStudio.TestTools.UnitTesting.MessageLevel"
#define OUTCOME "valuetype Microsoft.VisualStudio.TestTools.UnitTesting.UnitTestOutcome"
#define TABLE "class [mscorlib]System.Collections.Generic.Dictionary`2<string, object>"
#define OWN_WRITER "ldarg.0 ldfld WRITER CilvmRunner.MSTestContext::writer"

.class public CilvmRunner.MSTestContext extends CONTEXT
{
  .field private WRITER writer
  .field private TABLE properties
  .field private OUTCOME outcome

  .method public specialname rtspecialname instance void .ctor(WRITER)
  {
    ldarg.0 call instance void CONTEXT::.ctor()
    ldarg.0 ldarg.1 stfld WRITER CilvmRunner.MSTestContext::writer
    ret
  }

  // Versions 3 and 4 differ in its type.
  .method public virtual instance class [mscorlib]System.Collections.IDictionary get_Properties()
  { ldarg.0 ldfld TABLE CilvmRunner.MSTestContext::properties ret }

  .method public virtual instance class [mscorlib]System.Collections.Generic.IDictionary`2<string, object> get_Properties()
  { ldarg.0 ldfld TABLE CilvmRunner.MSTestContext::properties ret }

  .method public virtual instance OUTCOME get_CurrentTestOutcome()
  { ldarg.0 ldfld OUTCOME CilvmRunner.MSTestContext::outcome ret }

  .method public virtual instance void Write(string)
  { OWN_WRITER ldarg.1 callvirt instance void WRITER::Write(string) ret }

  .method public virtual instance void Write(string, object[])
  { OWN_WRITER ldarg.1 ldarg.2 callvirt instance void WRITER::Write(string, object[]) ret }

  .method public virtual instance void WriteLine(string)
  { OWN_WRITER ldarg.1 callvirt instance void WRITER::WriteLine(string) ret }

  .method public virtual instance void WriteLine(string, object[])
  { OWN_WRITER ldarg.1 ldarg.2 callvirt instance void WRITER::WriteLine(string, object[]) ret }

  .method public virtual instance void DisplayMessage(LEVEL, string)
  { OWN_WRITER ldarg.2 callvirt instance void WRITER::WriteLine(string) ret }

  // Attachments are not kept.
  .method public virtual instance void AddResultFile(string) { ret }
}
