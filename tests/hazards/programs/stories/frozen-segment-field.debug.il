// Generated from frozen-segment-field.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'frozen-segment-field'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'frozen-segment-field.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Product
       extends [System.Runtime]System.Object
{
  .field public int64 Code
  .field public int32[] Prices
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Product::.ctor

} // end of class Product

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static literal int32 ProductSize = int32(0x00000020)
  .method private hidebysig static class Product 
          NewFrozenProduct() cil managed
  {
    .maxstack  6
    .locals init (native int* V_0,
             native int V_1,
             [System.Runtime]System.RuntimeTypeHandle V_2,
             class Product V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   32
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  sizeof     [System.Runtime]System.IntPtr
    IL_0011:  add
    IL_0012:  ldtoken    Product
    IL_0017:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_001c:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_0021:  stloc.2
    IL_0022:  ldloca.s   V_2
    IL_0024:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_0029:  stind.i
    IL_002a:  ldtoken    [System.Runtime]System.GC
    IL_002f:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0034:  ldstr      "_RegisterFrozenSegment"
    IL_0039:  ldc.i4.s   40
    IL_003b:  call       instance [System.Runtime]System.Reflection.MethodInfo [System.Runtime]System.Type::GetMethod(string,
                                                                                                                      [System.Runtime]System.Reflection.BindingFlags)
    IL_0040:  ldnull
    IL_0041:  ldc.i4.2
    IL_0042:  newarr     [System.Runtime]System.Object
    IL_0047:  dup
    IL_0048:  ldc.i4.0
    IL_0049:  ldloc.0
    IL_004a:  box        [System.Runtime]System.IntPtr
    IL_004f:  stelem.ref
    IL_0050:  dup
    IL_0051:  ldc.i4.1
    IL_0052:  ldc.i4.s   32
    IL_0054:  conv.i
    IL_0055:  box        [System.Runtime]System.IntPtr
    IL_005a:  stelem.ref
    IL_005b:  callvirt   instance object [System.Runtime]System.Reflection.MethodBase::Invoke(object,
                                                                                              object[])
    IL_0060:  pop
    IL_0061:  ldloc.0
    IL_0062:  sizeof     [System.Runtime]System.IntPtr
    IL_0068:  add
    IL_0069:  stloc.1
    IL_006a:  ldloca.s   V_1
    IL_006c:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,class Product>(!!0&)
    IL_0071:  ldind.ref
    IL_0072:  stloc.3
    IL_0073:  br.s       IL_0075

    IL_0075:  ldloc.3
    IL_0076:  ret
  } // end of method Program::NewFrozenProduct

  .method private hidebysig static string 
          Describe(class Product product) cil managed
  {
    .maxstack  4
    .locals init (int32[] V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1,
             string V_2)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32[] Product::Prices
    IL_0007:  stloc.0
    IL_0008:  ldloca.s   V_1
    IL_000a:  ldc.i4.s   19
    IL_000c:  ldc.i4.3
    IL_000d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0012:  ldloca.s   V_1
    IL_0014:  ldstr      "product "
    IL_0019:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_001e:  nop
    IL_001f:  ldloca.s   V_1
    IL_0021:  ldarg.0
    IL_0022:  ldfld      int64 Product::Code
    IL_0027:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_002c:  nop
    IL_002d:  ldloca.s   V_1
    IL_002f:  ldstr      " costs "
    IL_0034:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0039:  nop
    IL_003a:  ldloca.s   V_1
    IL_003c:  ldloc.0
    IL_003d:  ldc.i4.0
    IL_003e:  ldelem.i4
    IL_003f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0044:  nop
    IL_0045:  ldloca.s   V_1
    IL_0047:  ldstr      " to "
    IL_004c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0051:  nop
    IL_0052:  ldloca.s   V_1
    IL_0054:  ldloc.0
    IL_0055:  ldloc.0
    IL_0056:  ldlen
    IL_0057:  conv.i4
    IL_0058:  ldc.i4.1
    IL_0059:  sub
    IL_005a:  ldelem.i4
    IL_005b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0060:  nop
    IL_0061:  ldloca.s   V_1
    IL_0063:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0068:  stloc.2
    IL_0069:  br.s       IL_006b

    IL_006b:  ldloc.2
    IL_006c:  ret
  } // end of method Program::Describe

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Product V_0,
             int32[] V_1)
    IL_0000:  nop
    IL_0001:  call       class Product Program::NewFrozenProduct()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4     0x1bd0
    IL_000d:  conv.i8
    IL_000e:  stfld      int64 Product::Code
    IL_0013:  ldc.i4.3
    IL_0014:  newarr     [System.Runtime]System.Int32
    IL_0019:  dup
    IL_001a:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::BECEA88685067FE5287990EED0350A40D9BFE8E0C8B7B6C5F9FBF887D6AF805C
    IL_001f:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0024:  stloc.1
    IL_0025:  ldloc.0
    IL_0026:  ldloc.1
    IL_0027:  stfld      int32[] Product::Prices
    IL_002c:  ldloc.0
    IL_002d:  call       string Program::Describe(class Product)
    IL_0032:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0037:  nop
    IL_0038:  ldloc.1
    IL_0039:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_003e:  nop
    IL_003f:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' BECEA88685067FE5287990EED0350A40D9BFE8E0C8B7B6C5F9FBF887D6AF805C at I_00002B48
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002B48 = bytearray (
                 5F 00 00 00 6E 00 00 00 8C 00 00 00)             // _...n.......
