// One of each declaration in the grammar. It is parsed, never run.
#define CORE "mscorlib"
.mscorlib
.module extern native-helper.dll
.module 3d.sample-1.exe
.assembly extern retargetable legacy library CORE { .publickeytoken = (B7 7A 5C 56 19 34 E0 89) .ver 4:0:*:* auto }
.assembly extern library { .hash = (01) .locale "en" }
.assembly sample {
  .custom instance void [CORE]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor()
    = { property bool 'WrapNonExceptionThrows' = bool(true) }
  .permissionset reqmin = { [CORE]Permission = { property bool 'Skip' = bool(true) }, class 'Other' = { } }
  .permissionset demand "<xml/>"
  .permissionset assert bytearray (2E 00)
  .permission deny [CORE]Permission ("Name" = int32(1), "Mode" = Modes(int8:2))
  .hash algorithm 0x8004
  .publickey = ()
  .ver 1:2:3:4
}
.file alignment 0x200
.file nometadata notes.txt .hash = (00 01) .entrypoint
.imagebase 0x140000000 .stackreserve 0x100000 .subsystem 3 .corflags 1;
.mresource public Strings.resources as Strings { .file notes.txt at 0 .assembly extern library }
.class extern forwarder Moved { .assembly extern library }
.class extern nested public Inner { .class extern Moved mdtoken(0x27000001) .class 0x02000002 }
.typelist { Shapes.Box`1 Colour }
.language '{3F5162F8}', '{994B45C4}'
.vtfixup [1] int32 fromunmanaged at slots
.vtable = (00 00)
.data tls slots = { int32(1) [2], &(slots), char*("a"), float32(1.5), bytearray (FF) }
.typedef [CORE]System.Console as Console
.typedef method void Console::WriteLine(string) as Print
.typedef field int32 counter as Counter
.typedef .custom instance void [CORE]System.FlagsAttribute::.ctor() as Flags
.custom (field int32 counter) instance void Note::.ctor(string) = "text"
.field static int32 counter at slots

.class enum Colour { Flags .field specialname int8 value__ .field static literal valuetype Colour Red = int8(1) }

.namespace Shapes {
  .class public auto ansi serializable flags(0) Box`1<+ class .ctor byreflike (class I`1<!T>) T>
    extends [CORE]System.Object implements class I`1<!T>, [CORE]System.IDisposable
  {
    .param type T .param constraint [1], class I`1<!T>
    .interfaceimpl type class I`1<!T> .custom instance void Note::.ctor() = (01 00 00 00)
    .field [0] private marshal(fixed sysstring [8]) notserialized string text = "a" + "b"
    .override I`1::Get with instance !0 .this::Get()
    .override method instance void class I`1<!T>::Set<[1]>(!0) with method instance void .this::Set<[1]>(!0)
    .property specialname instance !T Item(int32) = nullref { .get instance !0 .this::Get() .other void F() }
    .event [CORE]System.Action Changed { .addon instance void .this::Add() .fire void F() }
    .event Untyped { }
    .method public static pinvokeimpl("libc" as "abs" cdecl bestfit:off) int32 marshal({ 07 }) Abs([in] int32)
      cil managed preservesig { }
    .method public hidebysig virtual instance !!U Get<allows ref struct U>([opt] !T hint) cil managed noinlining {
      .entrypoint .maxstack 8 .export [1] as get .vtentry 1 : 1
      .param [1] = float32(0x7FC00000)
      .override I`1::Get
      .locals init ([0] !!U result, method void *(int32) callback)
      .line 3,3 : 1,2 'box.cs'
      .try { ldstr "x" call Print ldsfld Counter switch (done, 0) leave.s done }
      filter { pop ldc.r8 (00 00 00 00 00 00 F8 FF) endfilter } { pop leave done }
      catch .base { rethrow }
    done:
      ldloc result constrained. !T callvirt instance string object::ToString() ret
    }
    .class nested private sequential value Corner { .pack 1 .size 4 .field class .nester owner }
  }
}
