// Generated from unsafe-accessors.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'unsafe-accessors'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'unsafe-accessors.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi beforefieldinit Safe
       extends [System.Runtime]System.Object
{
  .field private static string s_maker
  .field private initonly int32 _code
  .method private hidebysig specialname rtspecialname 
          instance void  .ctor(int32 code) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      int32 Safe::_code
    IL_000d:  ret
  } // end of method Safe::.ctor

  .method private hidebysig instance bool 
          Opens(int32 guess) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Safe::_code
    IL_0007:  ceq
    IL_0009:  ret
  } // end of method Safe::Opens

  .method private hidebysig static !!T[] 
          Twice<T>(!!T item) cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     !!T
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldarg.0
    IL_0009:  stelem     !!T
    IL_000e:  dup
    IL_000f:  ldc.i4.1
    IL_0010:  ldarg.0
    IL_0011:  stelem     !!T
    IL_0016:  ret
  } // end of method Safe::Twice

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "Acme"
    IL_0005:  stsfld     string Safe::s_maker
    IL_000a:  ret
  } // end of method Safe::.cctor

} // end of class Safe

.class private sequential ansi sealed beforefieldinit Dial
       extends [System.Runtime]System.ValueType
{
  .field private int32 _position
  .method private hidebysig instance void 
          Turn(int32 by) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Dial::_position
    IL_0007:  ldarg.1
    IL_0008:  add
    IL_0009:  stfld      int32 Dial::_position
    IL_000e:  ret
  } // end of method Dial::Turn

} // end of class Dial

.class private auto ansi beforefieldinit Drawer`1<T>
       extends [System.Runtime]System.Object
{
  .field private !T _content
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldc.i4.2
    IL_0003:  ldc.i4.1
    IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldstr      "["
    IL_0010:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0015:  ldloca.s   V_0
    IL_0017:  ldarg.0
    IL_0018:  ldfld      !0 class Drawer`1<!T>::_content
    IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!T>(!!0)
    IL_0022:  ldloca.s   V_0
    IL_0024:  ldstr      "]"
    IL_0029:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002e:  ldloca.s   V_0
    IL_0030:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0035:  ret
  } // end of method Drawer`1::ToString

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Drawer`1::.ctor

} // end of class Drawer`1

.class private abstract auto ansi sealed beforefieldinit Drawers`1<T>
       extends [System.Runtime]System.Object
{
  .method public hidebysig static !T&  Content(class Drawer`1<!T> drawer) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor([System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = ( 01 00 03 00 00 00 01 00 54 0E 04 4E 61 6D 65 08   // ........T..Name.
                                                                                                                                                                                 5F 63 6F 6E 74 65 6E 74 )                         // _content
  } // end of method Drawers`1::Content

} // end of class Drawers`1

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static class Safe 
          NewSafe(int32 code) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor([System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = ( 01 00 00 00 00 00 00 00 ) 
  } // end of method Program::NewSafe

  .method private hidebysig static bool  Opens(class Safe safe,
                                               int32 guess) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor([System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = ( 01 00 01 00 00 00 00 00 ) 
  } // end of method Program::Opens

  .method private hidebysig static void  Turn(class Dial& dial,
                                              int32 by) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor([System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = ( 01 00 01 00 00 00 00 00 ) 
  } // end of method Program::Turn

  .method private hidebysig static !!T[] 
          Twice<T>(class Safe 'unused',
                   !!T item) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor([System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = ( 01 00 02 00 00 00 00 00 ) 
  } // end of method Program::Twice

  .method private hidebysig static int32& 
          Code(class Safe safe) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor([System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = ( 01 00 03 00 00 00 01 00 54 0E 04 4E 61 6D 65 05   // ........T..Name.
                                                                                                                                                                                 5F 63 6F 64 65 )                                  // _code
  } // end of method Program::Code

  .method private hidebysig static int32& 
          Position(class Dial& dial) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor([System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = ( 01 00 03 00 00 00 01 00 54 0E 04 4E 61 6D 65 09   // ........T..Name.
                                                                                                                                                                                 5F 70 6F 73 69 74 69 6F 6E )                      // _position
  } // end of method Program::Position

  .method private hidebysig static string& 
          Maker(class Safe 'unused') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor([System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = ( 01 00 04 00 00 00 01 00 54 0E 04 4E 61 6D 65 07   // ........T..Name.
                                                                                                                                                                                 73 5F 6D 61 6B 65 72 )                            // s_maker
  } // end of method Program::Maker

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Safe V_0,
             class Dial V_1,
             class Drawer`1<string> V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  ldc.i4.s   41
    IL_0002:  call       class Safe Program::NewSafe(int32)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  call       int32& Program::Code(class Safe)
    IL_000e:  dup
    IL_000f:  ldind.i4
    IL_0010:  ldc.i4.1
    IL_0011:  add
    IL_0012:  stind.i4
    IL_0013:  ldloca.s   V_1
    IL_0015:  initobj    Dial
    IL_001b:  ldloca.s   V_1
    IL_001d:  ldc.i4.7
    IL_001e:  call       void Program::Turn(class Dial&,
                                            int32)
    IL_0023:  newobj     instance void class Drawer`1<string>::.ctor()
    IL_0028:  stloc.2
    IL_0029:  ldloc.2
    IL_002a:  call       !0& class Drawers`1<string>::Content(class Drawer`1<!0>)
    IL_002f:  ldnull
    IL_0030:  call       string& Program::Maker(class Safe)
    IL_0035:  ldind.ref
    IL_0036:  stind.ref
    IL_0037:  ldloca.s   V_3
    IL_0039:  ldc.i4.3
    IL_003a:  ldc.i4.4
    IL_003b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0040:  ldloca.s   V_3
    IL_0042:  ldloc.0
    IL_0043:  ldc.i4.s   42
    IL_0045:  call       bool Program::Opens(class Safe,
                                             int32)
    IL_004a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_004f:  ldloca.s   V_3
    IL_0051:  ldstr      " "
    IL_0056:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_005b:  ldloca.s   V_3
    IL_005d:  ldloca.s   V_1
    IL_005f:  call       int32& Program::Position(class Dial&)
    IL_0064:  ldind.i4
    IL_0065:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_006a:  ldloca.s   V_3
    IL_006c:  ldstr      " "
    IL_0071:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0076:  ldloca.s   V_3
    IL_0078:  ldnull
    IL_0079:  ldc.i4.s   120
    IL_007b:  call       !!0[] Program::Twice<char>(class Safe,
                                                    !!0)
    IL_0080:  ldlen
    IL_0081:  conv.i4
    IL_0082:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0087:  ldloca.s   V_3
    IL_0089:  ldstr      " "
    IL_008e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0093:  ldloca.s   V_3
    IL_0095:  ldloc.2
    IL_0096:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Drawer`1<string>>(!!0)
    IL_009b:  ldloca.s   V_3
    IL_009d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00a2:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00a7:  ret
  } // end of method Program::Main

} // end of class Program
