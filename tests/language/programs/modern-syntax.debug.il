// Generated from modern-syntax.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly 'modern-syntax'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'modern-syntax.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.method private hidebysig specialname rtspecialname static 
        void  .cctor() cil managed
{
  .maxstack  8
  IL_0000:  call       void Startup::Run()
  IL_0005:  ret
} // end of global method .cctor

.class private auto ansi sealed beforefieldinit '<>f__AnonymousType0`3'<'<Id>j__TPar','<Tags>j__TPar','<Inner>j__TPar'>
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerDisplayAttribute::.ctor(string) = ( 01 00 2E 5C 7B 20 49 64 20 3D 20 7B 49 64 7D 2C   // ...\{ Id = {Id},
                                                                                                       20 54 61 67 73 20 3D 20 7B 54 61 67 73 7D 2C 20   //  Tags = {Tags}, 
                                                                                                       49 6E 6E 65 72 20 3D 20 7B 49 6E 6E 65 72 7D 20   // Inner = {Inner} 
                                                                                                       7D 01 00 54 0E 04 54 79 70 65 10 3C 41 6E 6F 6E   // }..T..Type.<Anon
                                                                                                       79 6D 6F 75 73 20 54 79 70 65 3E )                // ymous Type>
  .field private initonly !'<Id>j__TPar' '<Id>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly !'<Tags>j__TPar' '<Tags>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly !'<Inner>j__TPar' '<Inner>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname instance !'<Id>j__TPar' 
          get_Id() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Id>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType0`3'::get_Id

  .method public hidebysig specialname instance !'<Tags>j__TPar' 
          get_Tags() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !1 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Tags>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType0`3'::get_Tags

  .method public hidebysig specialname instance !'<Inner>j__TPar' 
          get_Inner() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !2 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Inner>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType0`3'::get_Inner

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!'<Id>j__TPar' Id,
                               !'<Tags>j__TPar' Tags,
                               !'<Inner>j__TPar' Inner) cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Id>i__Field'
    IL_000d:  ldarg.0
    IL_000e:  ldarg.2
    IL_000f:  stfld      !1 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Tags>i__Field'
    IL_0014:  ldarg.0
    IL_0015:  ldarg.3
    IL_0016:  stfld      !2 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Inner>i__Field'
    IL_001b:  ret
  } // end of method '<>f__AnonymousType0`3'::.ctor

  .method public hidebysig virtual instance bool 
          Equals(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'> V_0)
    IL_0000:  ldarg.1
    IL_0001:  isinst     class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  beq.s      IL_0059

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_0056

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Id>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Id>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Id>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Id>j__TPar'>::Equals(!0,
                                                                                                                                 !0)
    IL_0024:  brfalse.s  IL_0056

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Tags>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Tags>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Tags>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Tags>j__TPar'>::Equals(!0,
                                                                                                                                   !0)
    IL_003c:  brfalse.s  IL_0056

    IL_003e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Inner>j__TPar'>::get_Default()
    IL_0043:  ldarg.0
    IL_0044:  ldfld      !2 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Inner>i__Field'
    IL_0049:  ldloc.0
    IL_004a:  ldfld      !2 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Inner>i__Field'
    IL_004f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Inner>j__TPar'>::Equals(!0,
                                                                                                                                    !0)
    IL_0054:  br.s       IL_0057

    IL_0056:  ldc.i4.0
    IL_0057:  br.s       IL_005a

    IL_0059:  ldc.i4.1
    IL_005a:  ret
  } // end of method '<>f__AnonymousType0`3'::Equals

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  ldc.i4     0xb0afcb60
    IL_0005:  ldc.i4     0xa5555529
    IL_000a:  mul
    IL_000b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Id>j__TPar'>::get_Default()
    IL_0010:  ldarg.0
    IL_0011:  ldfld      !0 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Id>i__Field'
    IL_0016:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Id>j__TPar'>::GetHashCode(!0)
    IL_001b:  add
    IL_001c:  ldc.i4     0xa5555529
    IL_0021:  mul
    IL_0022:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Tags>j__TPar'>::get_Default()
    IL_0027:  ldarg.0
    IL_0028:  ldfld      !1 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Tags>i__Field'
    IL_002d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Tags>j__TPar'>::GetHashCode(!0)
    IL_0032:  add
    IL_0033:  ldc.i4     0xa5555529
    IL_0038:  mul
    IL_0039:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Inner>j__TPar'>::get_Default()
    IL_003e:  ldarg.0
    IL_003f:  ldfld      !2 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Inner>i__Field'
    IL_0044:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Inner>j__TPar'>::GetHashCode(!0)
    IL_0049:  add
    IL_004a:  ret
  } // end of method '<>f__AnonymousType0`3'::GetHashCode

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  7
    .locals init (!'<Id>j__TPar' V_0,
             !'<Tags>j__TPar' V_1,
             !'<Inner>j__TPar' V_2)
    IL_0000:  ldnull
    IL_0001:  ldstr      "{{ Id = {0}, Tags = {1}, Inner = {2} }}"
    IL_0006:  ldc.i4.3
    IL_0007:  newarr     [System.Runtime]System.Object
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      !0 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Id>i__Field'
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_0
    IL_0017:  dup
    IL_0018:  ldobj      !'<Id>j__TPar'
    IL_001d:  box        !'<Id>j__TPar'
    IL_0022:  brtrue.s   IL_0028

    IL_0024:  pop
    IL_0025:  ldnull
    IL_0026:  br.s       IL_0033

    IL_0028:  constrained. !'<Id>j__TPar'
    IL_002e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldarg.0
    IL_0037:  ldfld      !1 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Tags>i__Field'
    IL_003c:  stloc.1
    IL_003d:  ldloca.s   V_1
    IL_003f:  dup
    IL_0040:  ldobj      !'<Tags>j__TPar'
    IL_0045:  box        !'<Tags>j__TPar'
    IL_004a:  brtrue.s   IL_0050

    IL_004c:  pop
    IL_004d:  ldnull
    IL_004e:  br.s       IL_005b

    IL_0050:  constrained. !'<Tags>j__TPar'
    IL_0056:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_005b:  stelem.ref
    IL_005c:  dup
    IL_005d:  ldc.i4.2
    IL_005e:  ldarg.0
    IL_005f:  ldfld      !2 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Inner>i__Field'
    IL_0064:  stloc.2
    IL_0065:  ldloca.s   V_2
    IL_0067:  dup
    IL_0068:  ldobj      !'<Inner>j__TPar'
    IL_006d:  box        !'<Inner>j__TPar'
    IL_0072:  brtrue.s   IL_0078

    IL_0074:  pop
    IL_0075:  ldnull
    IL_0076:  br.s       IL_0083

    IL_0078:  constrained. !'<Inner>j__TPar'
    IL_007e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0083:  stelem.ref
    IL_0084:  call       string [System.Runtime]System.String::Format([System.Runtime]System.IFormatProvider,
                                                                      string,
                                                                      object[])
    IL_0089:  ret
  } // end of method '<>f__AnonymousType0`3'::ToString

  .property instance !'<Id>j__TPar' Id()
  {
    .get instance !'<Id>j__TPar' '<>f__AnonymousType0`3'::get_Id()
  } // end of property '<>f__AnonymousType0`3'::Id
  .property instance !'<Tags>j__TPar' Tags()
  {
    .get instance !'<Tags>j__TPar' '<>f__AnonymousType0`3'::get_Tags()
  } // end of property '<>f__AnonymousType0`3'::Tags
  .property instance !'<Inner>j__TPar' Inner()
  {
    .get instance !'<Inner>j__TPar' '<>f__AnonymousType0`3'::get_Inner()
  } // end of property '<>f__AnonymousType0`3'::Inner
} // end of class '<>f__AnonymousType0`3'

.class private auto ansi sealed beforefieldinit '<>f__AnonymousType1`2'<'<Score>j__TPar','<Missing>j__TPar'>
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerDisplayAttribute::.ctor(string) = ( 01 00 29 5C 7B 20 53 63 6F 72 65 20 3D 20 7B 53   // ..)\{ Score = {S
                                                                                                       63 6F 72 65 7D 2C 20 4D 69 73 73 69 6E 67 20 3D   // core}, Missing =
                                                                                                       20 7B 4D 69 73 73 69 6E 67 7D 20 7D 01 00 54 0E   //  {Missing} }..T.
                                                                                                       04 54 79 70 65 10 3C 41 6E 6F 6E 79 6D 6F 75 73   // .Type.<Anonymous
                                                                                                       20 54 79 70 65 3E )                               //  Type>
  .field private initonly !'<Score>j__TPar' '<Score>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly !'<Missing>j__TPar' '<Missing>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname instance !'<Score>j__TPar' 
          get_Score() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Score>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType1`2'::get_Score

  .method public hidebysig specialname instance !'<Missing>j__TPar' 
          get_Missing() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Missing>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType1`2'::get_Missing

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!'<Score>j__TPar' Score,
                               !'<Missing>j__TPar' Missing) cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Score>i__Field'
    IL_000d:  ldarg.0
    IL_000e:  ldarg.2
    IL_000f:  stfld      !1 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Missing>i__Field'
    IL_0014:  ret
  } // end of method '<>f__AnonymousType1`2'::.ctor

  .method public hidebysig virtual instance bool 
          Equals(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'> V_0)
    IL_0000:  ldarg.1
    IL_0001:  isinst     class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  beq.s      IL_0041

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_003e

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Score>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Score>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Score>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Score>j__TPar'>::Equals(!0,
                                                                                                                                    !0)
    IL_0024:  brfalse.s  IL_003e

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Missing>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Missing>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Missing>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Missing>j__TPar'>::Equals(!0,
                                                                                                                                      !0)
    IL_003c:  br.s       IL_003f

    IL_003e:  ldc.i4.0
    IL_003f:  br.s       IL_0042

    IL_0041:  ldc.i4.1
    IL_0042:  ret
  } // end of method '<>f__AnonymousType1`2'::Equals

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldc.i4     0xf615ee2e
    IL_0005:  ldc.i4     0xa5555529
    IL_000a:  mul
    IL_000b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Score>j__TPar'>::get_Default()
    IL_0010:  ldarg.0
    IL_0011:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Score>i__Field'
    IL_0016:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Score>j__TPar'>::GetHashCode(!0)
    IL_001b:  add
    IL_001c:  ldc.i4     0xa5555529
    IL_0021:  mul
    IL_0022:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Missing>j__TPar'>::get_Default()
    IL_0027:  ldarg.0
    IL_0028:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Missing>i__Field'
    IL_002d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Missing>j__TPar'>::GetHashCode(!0)
    IL_0032:  add
    IL_0033:  ret
  } // end of method '<>f__AnonymousType1`2'::GetHashCode

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  7
    .locals init (!'<Score>j__TPar' V_0,
             !'<Missing>j__TPar' V_1)
    IL_0000:  ldnull
    IL_0001:  ldstr      "{{ Score = {0}, Missing = {1} }}"
    IL_0006:  ldc.i4.2
    IL_0007:  newarr     [System.Runtime]System.Object
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Score>i__Field'
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_0
    IL_0017:  dup
    IL_0018:  ldobj      !'<Score>j__TPar'
    IL_001d:  box        !'<Score>j__TPar'
    IL_0022:  brtrue.s   IL_0028

    IL_0024:  pop
    IL_0025:  ldnull
    IL_0026:  br.s       IL_0033

    IL_0028:  constrained. !'<Score>j__TPar'
    IL_002e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldarg.0
    IL_0037:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Missing>i__Field'
    IL_003c:  stloc.1
    IL_003d:  ldloca.s   V_1
    IL_003f:  dup
    IL_0040:  ldobj      !'<Missing>j__TPar'
    IL_0045:  box        !'<Missing>j__TPar'
    IL_004a:  brtrue.s   IL_0050

    IL_004c:  pop
    IL_004d:  ldnull
    IL_004e:  br.s       IL_005b

    IL_0050:  constrained. !'<Missing>j__TPar'
    IL_0056:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_005b:  stelem.ref
    IL_005c:  call       string [System.Runtime]System.String::Format([System.Runtime]System.IFormatProvider,
                                                                      string,
                                                                      object[])
    IL_0061:  ret
  } // end of method '<>f__AnonymousType1`2'::ToString

  .property instance !'<Score>j__TPar' Score()
  {
    .get instance !'<Score>j__TPar' '<>f__AnonymousType1`2'::get_Score()
  } // end of property '<>f__AnonymousType1`2'::Score
  .property instance !'<Missing>j__TPar' Missing()
  {
    .get instance !'<Missing>j__TPar' '<>f__AnonymousType1`2'::get_Missing()
  } // end of property '<>f__AnonymousType1`2'::Missing
} // end of class '<>f__AnonymousType1`2'

.class private auto ansi sealed '<>f__AnonymousDelegate0`3'<T1,T2,TResult>
       extends [System.Runtime]System.MulticastDelegate
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(object 'object',
                               native int 'method') runtime managed
  {
  } // end of method '<>f__AnonymousDelegate0`3'::.ctor

  .method public hidebysig newslot virtual 
          instance !TResult  Invoke(!T1 arg1,
                                    [opt] !T2 arg2) runtime managed
  {
    .param [2] = int32(0x00000002)
  } // end of method '<>f__AnonymousDelegate0`3'::Invoke

} // end of class '<>f__AnonymousDelegate0`3'

.class private auto ansi sealed '<>f__AnonymousDelegate1`2'<T1,TResult>
       extends [System.Runtime]System.MulticastDelegate
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(object 'object',
                               native int 'method') runtime managed
  {
  } // end of method '<>f__AnonymousDelegate1`2'::.ctor

  .method public hidebysig newslot virtual 
          instance !TResult  Invoke(!T1[] arg) runtime managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 ) 
  } // end of method '<>f__AnonymousDelegate1`2'::Invoke

} // end of class '<>f__AnonymousDelegate1`2'

.class private auto ansi sealed '<>F{00000001}`2'<T1,TResult>
       extends [System.Runtime]System.MulticastDelegate
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(object 'object',
                               native int 'method') runtime managed
  {
  } // end of method '<>F{00000001}`2'::.ctor

  .method public hidebysig newslot virtual 
          instance !TResult  Invoke(!T1& arg) runtime managed
  {
  } // end of method '<>F{00000001}`2'::Invoke

} // end of class '<>F{00000001}`2'

.class private auto ansi sealed beforefieldinit '<>z__ReadOnlyArray`1'<T>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.IEnumerable,
                  [System.Runtime]System.Collections.ICollection,
                  [System.Runtime]System.Collections.IList,
                  [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>,
                  [System.Runtime]System.Collections.Generic.ICollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IList`1<!T>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly !T[] _items
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T[] items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  stfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_000e:  ret
  } // end of method '<>z__ReadOnlyArray`1'::.ctor

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.IEnumerator 
          System.Collections.IEnumerable.GetEnumerator() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  callvirt   instance [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
    IL_000b:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IEnumerable.GetEnumerator

  .method private hidebysig newslot specialname virtual final 
          instance int32  System.Collections.ICollection.get_Count() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_Count
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_Count

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.ICollection.get_IsSynchronized() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_IsSynchronized
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_IsSynchronized

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.ICollection.get_SyncRoot() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::get_SyncRoot
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_SyncRoot

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.ICollection.CopyTo([System.Runtime]System.Array 'array',
                                                               int32 index) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::CopyTo
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldarg.2
    IL_0008:  callvirt   instance void [System.Runtime]System.Collections.ICollection::CopyTo([System.Runtime]System.Array,
                                                                                              int32)
    IL_000d:  nop
    IL_000e:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.CopyTo

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.IList.get_Item(int32 index) cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::get_Item
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  box        !T
    IL_0011:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_Item

  .method private hidebysig newslot specialname virtual final 
          instance void  System.Collections.IList.set_Item(int32 index,
                                                           object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::set_Item
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.set_Item

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsFixedSize() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsFixedSize
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsFixedSize

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsReadOnly() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsReadOnly
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsReadOnly

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.Add(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Add
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Add

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Clear() cil managed
  {
    .override [System.Runtime]System.Collections.IList::Clear
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Clear

  .method private hidebysig newslot virtual final 
          instance bool  System.Collections.IList.Contains(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Contains
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance bool [System.Runtime]System.Collections.IList::Contains(object)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Contains

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.IndexOf(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::IndexOf
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.IList::IndexOf(object)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.IndexOf

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Insert(int32 index,
                                                         object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Insert
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Insert

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Remove(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Remove
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Remove

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.RemoveAt(int32 index) cil managed
  {
    .override [System.Runtime]System.Collections.IList::RemoveAt
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.RemoveAt

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!T> 
          'System.Collections.Generic.IEnumerable<T>.GetEnumerator'() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    IL_000b:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IEnumerable<T>.GetEnumerator'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>::get_Count()
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>::get_Item(int32)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.ICollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_Count()
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.get_IsReadOnly'() cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_IsReadOnly()
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Add'(!T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Add(!0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Add'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Clear'() cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Clear()
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Clear'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Contains'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Contains(!0)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Contains(!0)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Contains'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.CopyTo'(!T[] 'array',
                                                                            int32 arrayIndex) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::CopyTo(!0[],
                                                                                                         int32)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldarg.2
    IL_0008:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::CopyTo(!0[],
                                                                                                            int32)
    IL_000d:  nop
    IL_000e:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.CopyTo'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Remove'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Remove(!0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Remove'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IList`1<!T>::get_Item(int32)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance void  'System.Collections.Generic.IList<T>.set_Item'(int32 index,
                                                                        !T 'value') cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::set_Item(int32,
                                                                                                     !0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.set_Item'

  .method private hidebysig newslot virtual final 
          instance int32  'System.Collections.Generic.IList<T>.IndexOf'(!T item) cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IList`1<!T>::IndexOf(!0)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.Generic.IList`1<!T>::IndexOf(!0)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.IndexOf'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.Insert'(int32 index,
                                                                      !T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::Insert(int32,
                                                                                                   !0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.Insert'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.RemoveAt'(int32 index) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::RemoveAt(int32)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.RemoveAt'

  .property instance int32 System.Collections.ICollection.Count()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_Count()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.Count
  .property instance bool System.Collections.ICollection.IsSynchronized()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_IsSynchronized()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.IsSynchronized
  .property instance object System.Collections.ICollection.SyncRoot()
  {
    .get instance object '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_SyncRoot()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.SyncRoot
  .property instance object 'System.Collections.IList.this[]'(int32)
  {
    .get instance object '<>z__ReadOnlyArray`1'::System.Collections.IList.get_Item(int32)
    .set instance void '<>z__ReadOnlyArray`1'::System.Collections.IList.set_Item(int32,
                                                                                 object)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.IList.this[]'
  .property instance bool System.Collections.IList.IsFixedSize()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsFixedSize()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.IList.IsFixedSize
  .property instance bool System.Collections.IList.IsReadOnly()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsReadOnly()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.IList.IsReadOnly
  .property instance int32 'System.Collections.Generic.IReadOnlyCollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.Count'
  .property instance !T 'System.Collections.Generic.IReadOnlyList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.this[]'
  .property instance int32 'System.Collections.Generic.ICollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Count'
  .property instance bool 'System.Collections.Generic.ICollection<T>.IsReadOnly'()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.IsReadOnly'
  .property instance !T 'System.Collections.Generic.IList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.get_Item'(int32)
    .set instance void '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.set_Item'(int32,
                                                                                              !T)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.this[]'
} // end of class '<>z__ReadOnlyArray`1'

.class private auto ansi sealed beforefieldinit '<>z__ReadOnlySingleElementList`1'<T>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.IEnumerable,
                  [System.Runtime]System.Collections.ICollection,
                  [System.Runtime]System.Collections.IList,
                  [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>,
                  [System.Runtime]System.Collections.Generic.ICollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IList`1<!T>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi sealed nested private beforefieldinit Enumerator<T>
         extends [System.Runtime]System.Object
         implements [System.Runtime]System.IDisposable,
                    [System.Runtime]System.Collections.IEnumerator,
                    [System.Runtime]System.Collections.Generic.IEnumerator`1<!T>
  {
    .field private initonly !T _item
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field private bool _moveNextCalled
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(!T item) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ldarg.0
      IL_0008:  ldarg.1
      IL_0009:  stfld      !0 class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_item
      IL_000e:  ret
    } // end of method Enumerator::.ctor

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::get_Current
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_item
      IL_0006:  box        !T
      IL_000b:  ret
    } // end of method Enumerator::System.Collections.IEnumerator.get_Current

    .method private hidebysig newslot specialname virtual final 
            instance !T  'System.Collections.Generic.IEnumerator<T>.get_Current'() cil managed
    {
      .override  method instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<!T>::get_Current()
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_item
      IL_0006:  ret
    } // end of method Enumerator::'System.Collections.Generic.IEnumerator<T>.get_Current'

    .method private hidebysig newslot virtual final 
            instance bool  System.Collections.IEnumerator.MoveNext() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::MoveNext
      .maxstack  3
      .locals init (bool V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      bool class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_moveNextCalled
      IL_0006:  brtrue.s   IL_0014

      IL_0008:  ldarg.0
      IL_0009:  ldc.i4.1
      IL_000a:  dup
      IL_000b:  stloc.0
      IL_000c:  stfld      bool class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_moveNextCalled
      IL_0011:  ldloc.0
      IL_0012:  br.s       IL_0015

      IL_0014:  ldc.i4.0
      IL_0015:  ret
    } // end of method Enumerator::System.Collections.IEnumerator.MoveNext

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::Reset
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.0
      IL_0002:  stfld      bool class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_moveNextCalled
      IL_0007:  ret
    } // end of method Enumerator::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .override [System.Runtime]System.IDisposable::Dispose
      .maxstack  8
      IL_0000:  ret
    } // end of method Enumerator::System.IDisposable.Dispose

    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object '<>z__ReadOnlySingleElementList`1'/Enumerator::System.Collections.IEnumerator.get_Current()
    } // end of property Enumerator::System.Collections.IEnumerator.Current
    .property instance !T 'System.Collections.Generic.IEnumerator<T>.Current'()
    {
      .get instance !T '<>z__ReadOnlySingleElementList`1'/Enumerator::'System.Collections.Generic.IEnumerator<T>.get_Current'()
    } // end of property Enumerator::'System.Collections.Generic.IEnumerator<T>.Current'
  } // end of class Enumerator

  .field private initonly !T _item
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T item) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  stfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000e:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::.ctor

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.IEnumerator 
          System.Collections.IEnumerable.GetEnumerator() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_0006:  newobj     instance void class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::.ctor(!0)
    IL_000b:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IEnumerable.GetEnumerator

  .method private hidebysig newslot specialname virtual final 
          instance int32  System.Collections.ICollection.get_Count() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_Count
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_Count

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.ICollection.get_IsSynchronized() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_IsSynchronized
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_IsSynchronized

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.ICollection.get_SyncRoot() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::get_SyncRoot
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_SyncRoot

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.ICollection.CopyTo([System.Runtime]System.Array 'array',
                                                               int32 index) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::CopyTo
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_0007:  box        !T
    IL_000c:  ldarg.2
    IL_000d:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                              int32)
    IL_0012:  nop
    IL_0013:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.CopyTo

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.IList.get_Item(int32 index) cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::get_Item
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_0009

    IL_0003:  newobj     instance void [System.Runtime]System.IndexOutOfRangeException::.ctor()
    IL_0008:  throw

    IL_0009:  ldarg.0
    IL_000a:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000f:  box        !T
    IL_0014:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_Item

  .method private hidebysig newslot specialname virtual final 
          instance void  System.Collections.IList.set_Item(int32 index,
                                                           object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::set_Item
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.set_Item

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsFixedSize() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsFixedSize
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_IsFixedSize

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsReadOnly() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsReadOnly
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_IsReadOnly

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.Add(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Add
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Add

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Clear() cil managed
  {
    .override [System.Runtime]System.Collections.IList::Clear
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Clear

  .method private hidebysig newslot virtual final 
          instance bool  System.Collections.IList.Contains(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Contains
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000b:  ldarg.1
    IL_000c:  unbox.any  !T
    IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                     !0)
    IL_0016:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Contains

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.IndexOf(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::IndexOf
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000b:  ldarg.1
    IL_000c:  unbox.any  !T
    IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                     !0)
    IL_0016:  brtrue.s   IL_001b

    IL_0018:  ldc.i4.m1
    IL_0019:  br.s       IL_001c

    IL_001b:  ldc.i4.0
    IL_001c:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.IndexOf

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Insert(int32 index,
                                                         object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Insert
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Insert

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Remove(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Remove
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Remove

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.RemoveAt(int32 index) cil managed
  {
    .override [System.Runtime]System.Collections.IList::RemoveAt
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.RemoveAt

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!T> 
          'System.Collections.Generic.IEnumerable<T>.GetEnumerator'() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_0006:  newobj     instance void class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::.ctor(!0)
    IL_000b:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IEnumerable<T>.GetEnumerator'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>::get_Count()
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>::get_Item(int32)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_0009

    IL_0003:  newobj     instance void [System.Runtime]System.IndexOutOfRangeException::.ctor()
    IL_0008:  throw

    IL_0009:  ldarg.0
    IL_000a:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000f:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.ICollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_Count()
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.get_IsReadOnly'() cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_IsReadOnly()
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Add'(!T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Add(!0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Add'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Clear'() cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Clear()
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Clear'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Contains'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Contains(!0)
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000b:  ldarg.1
    IL_000c:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                     !0)
    IL_0011:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Contains'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.CopyTo'(!T[] 'array',
                                                                            int32 arrayIndex) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::CopyTo(!0[],
                                                                                                         int32)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.2
    IL_0002:  ldarg.0
    IL_0003:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_0008:  stelem     !T
    IL_000d:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.CopyTo'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Remove'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Remove(!0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Remove'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IList`1<!T>::get_Item(int32)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_0009

    IL_0003:  newobj     instance void [System.Runtime]System.IndexOutOfRangeException::.ctor()
    IL_0008:  throw

    IL_0009:  ldarg.0
    IL_000a:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000f:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance void  'System.Collections.Generic.IList<T>.set_Item'(int32 index,
                                                                        !T 'value') cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::set_Item(int32,
                                                                                                     !0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.set_Item'

  .method private hidebysig newslot virtual final 
          instance int32  'System.Collections.Generic.IList<T>.IndexOf'(!T item) cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IList`1<!T>::IndexOf(!0)
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000b:  ldarg.1
    IL_000c:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                     !0)
    IL_0011:  brtrue.s   IL_0016

    IL_0013:  ldc.i4.m1
    IL_0014:  br.s       IL_0017

    IL_0016:  ldc.i4.0
    IL_0017:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.IndexOf'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.Insert'(int32 index,
                                                                      !T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::Insert(int32,
                                                                                                   !0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.Insert'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.RemoveAt'(int32 index) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::RemoveAt(int32)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.RemoveAt'

  .property instance int32 System.Collections.ICollection.Count()
  {
    .get instance int32 '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_Count()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.Count
  .property instance bool System.Collections.ICollection.IsSynchronized()
  {
    .get instance bool '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_IsSynchronized()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.IsSynchronized
  .property instance object System.Collections.ICollection.SyncRoot()
  {
    .get instance object '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_SyncRoot()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.SyncRoot
  .property instance object 'System.Collections.IList.this[]'(int32)
  {
    .get instance object '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_Item(int32)
    .set instance void '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.set_Item(int32,
                                                                                             object)
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.IList.this[]'
  .property instance bool System.Collections.IList.IsFixedSize()
  {
    .get instance bool '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_IsFixedSize()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.IsFixedSize
  .property instance bool System.Collections.IList.IsReadOnly()
  {
    .get instance bool '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_IsReadOnly()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.IsReadOnly
  .property instance int32 'System.Collections.Generic.IReadOnlyCollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyCollection<T>.Count'
  .property instance !T 'System.Collections.Generic.IReadOnlyList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32)
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyList<T>.this[]'
  .property instance int32 'System.Collections.Generic.ICollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Count'
  .property instance bool 'System.Collections.Generic.ICollection<T>.IsReadOnly'()
  {
    .get instance bool '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'()
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.IsReadOnly'
  .property instance !T 'System.Collections.Generic.IList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.get_Item'(int32)
    .set instance void '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.set_Item'(int32,
                                                                                                          !T)
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.this[]'
} // end of class '<>z__ReadOnlySingleElementList`1'

.class private auto ansi beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Action '<>9__0_4'
    .field public static class '<>f__AnonymousDelegate0`3'<int32,int32,int32> '<>9__0_5'
    .field public static class '<>f__AnonymousDelegate1`2'<int32,int32> '<>9__0_6'
    .field public static class '<>F{00000001}`2'<int32,int32> '<>9__0_7'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.ReadOnlySpan`1<char>,int32> '<>9__0_8'
    .field public static [System.Runtime]System.Action '<>9__0_9'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_4'() cil managed
    {
      .maxstack  1
      .locals init (object V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  box        DayKind
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  isinst     [System.Runtime]System.String
      IL_000d:  brtrue.s   IL_0011

      IL_000f:  br.s       IL_0015

      IL_0011:  ldc.i4.1
      IL_0012:  pop
      IL_0013:  br.s       IL_001c

      IL_0015:  ldloc.0
      IL_0016:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
      IL_001b:  nop
      IL_001c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_4'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_5'(int32 x,
                              [opt] int32 step) cil managed
    {
      .param [2] = int32(0x00000002)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  add
      IL_0003:  ret
    } // end of method '<>c'::'<<Main>$>b__0_5'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_6'(int32[] items) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldlen
      IL_0002:  conv.i4
      IL_0003:  ret
    } // end of method '<>c'::'<<Main>$>b__0_6'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_7'(int32& x) cil managed
    {
      .maxstack  3
      .locals init (int32 V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldarg.1
      IL_0002:  ldind.i4
      IL_0003:  ldc.i4.2
      IL_0004:  mul
      IL_0005:  dup
      IL_0006:  stloc.0
      IL_0007:  stind.i4
      IL_0008:  ldloc.0
      IL_0009:  ret
    } // end of method '<>c'::'<<Main>$>b__0_7'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_8'([System.Runtime]System.ReadOnlySpan`1<char> text) cil managed
    {
      .maxstack  8
      IL_0000:  ldarga.s   text
      IL_0002:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_8'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x7fffffff
      IL_0005:  newobj     instance void Meters::.ctor(int32)
      IL_000a:  ldc.i4.1
      IL_000b:  newobj     instance void Meters::.ctor(int32)
      IL_0010:  call       class Meters Meters::op_CheckedAddition(class Meters,
                                                                   class Meters)
      IL_0015:  pop
      IL_0016:  ret
    } // end of method '<>c'::'<<Main>$>b__0_9'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> few
    .field public [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> one
    .field public int32[] 'array'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance void 
            '<<Main>$>b__0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
      IL_0006:  castclass  [System.Runtime]System.Collections.Generic.IList`1<int32>
      IL_000b:  ldc.i4.1
      IL_000c:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<int32>::Add(!0)
      IL_0011:  nop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

    .method assembly hidebysig instance void 
            '<<Main>$>b__1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Program/'<>c__DisplayClass0_0'::one
      IL_0006:  castclass  [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32>
      IL_000b:  ldc.i4.1
      IL_000c:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32>::get_Item(int32)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__1'

    .method assembly hidebysig instance void 
            '<<Main>$>b__2'() cil managed
    {
      .maxstack  1
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldlen
      IL_0007:  conv.i4
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  brfalse.s  IL_000e

      IL_000c:  br.s       IL_0012

      IL_000e:  ldc.i4.1
      IL_000f:  pop
      IL_0010:  br.s       IL_001e

      IL_0012:  ldloc.0
      IL_0013:  box        [System.Runtime]System.Int32
      IL_0018:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
      IL_001d:  nop
      IL_001e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__2'

    .method assembly hidebysig instance void 
            '<<Main>$>b__3'() cil managed
    {
      .maxstack  2
      .locals init (int32 V_0,
               string V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldlen
      IL_0007:  conv.i4
      IL_0008:  stloc.0
      IL_0009:  ldstr      "x"
      IL_000e:  stloc.1
      IL_000f:  ldloc.0
      IL_0010:  brfalse.s  IL_0014

      IL_0012:  br.s       IL_0018

      IL_0014:  ldc.i4.1
      IL_0015:  pop
      IL_0016:  br.s       IL_002a

      IL_0018:  ldloc.0
      IL_0019:  ldloc.1
      IL_001a:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                  !1)
      IL_001f:  box        [System.Runtime]System.ValueTuple`2<int32,string>
      IL_0024:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
      IL_0029:  nop
      IL_002a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__3'

  } // end of class '<>c__DisplayClass0_0'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    .maxstack  7
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Runtime]System.Collections.Generic.IList`1<string> V_1,
             [System.Collections]System.Collections.Generic.List`1<int32> V_2,
             [System.Collections]System.Collections.Generic.HashSet`1<char> V_3,
             [System.Runtime]System.Span`1<int64> V_4,
             [System.Runtime]System.ReadOnlySpan`1<float64> V_5,
             class Bag`1<int32> V_6,
             class Person V_7,
             class Person V_8,
             class Tally V_9,
             class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>> V_10,
             class '<>f__AnonymousDelegate0`3'<int32,int32,int32> V_11,
             class '<>f__AnonymousDelegate1`2'<int32,int32> V_12,
             class '<>F{00000001}`2'<int32,int32> V_13,
             int32 V_14,
             [System.Runtime]System.FormattableString V_15,
             [System.Runtime]System.Threading.Lock V_16,
             class Ring V_17,
             int32& V_18,
             [System.Runtime]System.Decimal V_19,
             [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64> V_20,
             int32 V_21,
             [System.Runtime]System.Span`1<string> V_22,
             [System.Collections]System.Collections.Generic.HashSet`1<char> V_23,
             [System.Runtime]System.CharEnumerator V_24,
             char V_25,
             [System.Collections]System.Collections.Generic.List`1<int32> V_26,
             int32[] V_27,
             [System.Runtime]System.Span`1<int32> V_28,
             [System.Runtime]System.Span`1<int32> V_29,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_30,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_31,
             int32[][] V_32,
             int32 V_33,
             int32[] V_34,
             int32 V_35,
             int32[] V_36,
             int32 V_37,
             string V_38,
             int32 V_39,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_40,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_41,
             [System.Runtime]System.ReadOnlySpan`1<char> V_42,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_43,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_44,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_45,
             class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>> V_46,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_47,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_48,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_49,
             native int V_50,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_51,
             [System.Runtime]System.Threading.Lock/Scope V_52,
             int32 V_53,
             [System.Runtime]System.Span`1<string> V_54,
             bool V_55,
             [System.Runtime]System.Span`1<string> V_56,
             int32 V_57,
             [System.Runtime]System.Span`1<string> V_58,
             string V_59,
             class Scope V_60,
             int32 V_61,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_62,
             method int32 *(int32) V_63,
             class Packet V_64,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_65,
             method int32 *(int32) V_66)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.1
    IL_0008:  newobj     instance void class '<>z__ReadOnlySingleElementList`1'<int32>::.ctor(!0)
    IL_000d:  stfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Program/'<>c__DisplayClass0_0'::one
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.3
    IL_0014:  newarr     [System.Runtime]System.Int32
    IL_0019:  dup
    IL_001a:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_001f:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0024:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
    IL_0029:  stfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_002e:  ldc.i4.2
    IL_002f:  stloc.s    V_21
    IL_0031:  ldloc.s    V_21
    IL_0033:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<string>::.ctor(int32)
    IL_0038:  dup
    IL_0039:  ldloc.s    V_21
    IL_003b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::SetCount<string>([System.Collections]System.Collections.Generic.List`1<!!0>,
                                                                                                                                  int32)
    IL_0040:  nop
    IL_0041:  dup
    IL_0042:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<string>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0047:  stloc.s    V_22
    IL_0049:  ldloca.s   V_22
    IL_004b:  ldc.i4.0
    IL_004c:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_0051:  ldstr      "a"
    IL_0056:  stind.ref
    IL_0057:  ldloca.s   V_22
    IL_0059:  ldc.i4.1
    IL_005a:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_005f:  ldstr      "b"
    IL_0064:  stind.ref
    IL_0065:  stloc.1
    IL_0066:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_006b:  dup
    IL_006c:  ldc.i4.0
    IL_006d:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0072:  nop
    IL_0073:  dup
    IL_0074:  ldloc.0
    IL_0075:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_007a:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_007f:  nop
    IL_0080:  dup
    IL_0081:  ldloc.0
    IL_0082:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Program/'<>c__DisplayClass0_0'::one
    IL_0087:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_008c:  nop
    IL_008d:  dup
    IL_008e:  ldc.i4.7
    IL_008f:  ldc.i4.2
    IL_0090:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_0095:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_009a:  nop
    IL_009b:  stloc.2
    IL_009c:  newobj     instance void [System.Collections]System.Collections.Generic.HashSet`1<char>::.ctor()
    IL_00a1:  stloc.s    V_23
    IL_00a3:  ldloc.s    V_23
    IL_00a5:  ldc.i4.s   97
    IL_00a7:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<char>::Add(!0)
    IL_00ac:  pop
    IL_00ad:  ldstr      "hello"
    IL_00b2:  call       instance [System.Runtime]System.CharEnumerator [System.Runtime]System.String::GetEnumerator()
    IL_00b7:  stloc.s    V_24
    .try
    {
      IL_00b9:  br.s       IL_00ce

      IL_00bb:  ldloc.s    V_24
      IL_00bd:  callvirt   instance char [System.Runtime]System.CharEnumerator::get_Current()
      IL_00c2:  stloc.s    V_25
      IL_00c4:  ldloc.s    V_23
      IL_00c6:  ldloc.s    V_25
      IL_00c8:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<char>::Add(!0)
      IL_00cd:  pop
      IL_00ce:  ldloc.s    V_24
      IL_00d0:  callvirt   instance bool [System.Runtime]System.CharEnumerator::MoveNext()
      IL_00d5:  brtrue.s   IL_00bb

      IL_00d7:  leave.s    IL_00e6

    }  // end .try
    finally
    {
      IL_00d9:  ldloc.s    V_24
      IL_00db:  brfalse.s  IL_00e5

      IL_00dd:  ldloc.s    V_24
      IL_00df:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_00e4:  nop
      IL_00e5:  endfinally
    }  // end handler
    IL_00e6:  ldloc.s    V_23
    IL_00e8:  stloc.3
    IL_00e9:  ldloc.0
    IL_00ea:  ldloc.2
    IL_00eb:  stloc.s    V_26
    IL_00ed:  ldc.i4.0
    IL_00ee:  stloc.s    V_21
    IL_00f0:  ldc.i4.1
    IL_00f1:  ldloc.s    V_26
    IL_00f3:  callvirt   instance int32 [System.Collections]System.Collections.Generic.List`1<int32>::get_Count()
    IL_00f8:  add
    IL_00f9:  newarr     [System.Runtime]System.Int32
    IL_00fe:  stloc.s    V_27
    IL_0100:  ldloc.s    V_26
    IL_0102:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0107:  stloc.s    V_28
    IL_0109:  ldloca.s   V_28
    IL_010b:  ldloc.s    V_27
    IL_010d:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(!0[])
    IL_0112:  stloc.s    V_29
    IL_0114:  ldloca.s   V_29
    IL_0116:  ldloc.s    V_21
    IL_0118:  ldloca.s   V_28
    IL_011a:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
    IL_011f:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::Slice(int32,
                                                                                                                int32)
    IL_0124:  call       instance void [System.Runtime]System.Span`1<int32>::CopyTo([System.Runtime]System.Span`1<!0>)
    IL_0129:  nop
    IL_012a:  ldloc.s    V_21
    IL_012c:  ldloca.s   V_28
    IL_012e:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
    IL_0133:  add
    IL_0134:  stloc.s    V_21
    IL_0136:  ldloc.s    V_27
    IL_0138:  ldloc.s    V_21
    IL_013a:  ldc.i4.s   9
    IL_013c:  stelem.i4
    IL_013d:  ldloc.s    V_27
    IL_013f:  stfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_0144:  ldloca.s   V_20
    IL_0146:  initobj    [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>
    IL_014c:  ldloca.s   V_20
    IL_014e:  ldc.i4.0
    IL_014f:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                   int32)
    IL_0154:  ldc.i4.1
    IL_0155:  conv.i8
    IL_0156:  stind.i8
    IL_0157:  ldloca.s   V_20
    IL_0159:  ldc.i4.1
    IL_015a:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                   int32)
    IL_015f:  ldc.i4.2
    IL_0160:  conv.i8
    IL_0161:  stind.i8
    IL_0162:  ldloca.s   V_20
    IL_0164:  ldc.i4.2
    IL_0165:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                   int32)
    IL_016a:  ldloc.0
    IL_016b:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_0170:  ldc.i4.0
    IL_0171:  ldelem.i4
    IL_0172:  conv.i8
    IL_0173:  stind.i8
    IL_0174:  ldloca.s   V_20
    IL_0176:  ldc.i4.3
    IL_0177:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                   int32)
    IL_017c:  ldloc.0
    IL_017d:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_0182:  dup
    IL_0183:  ldlen
    IL_0184:  conv.i4
    IL_0185:  ldc.i4.1
    IL_0186:  sub
    IL_0187:  ldelem.i4
    IL_0188:  conv.i8
    IL_0189:  stind.i8
    IL_018a:  ldloca.s   V_20
    IL_018c:  ldc.i4.4
    IL_018d:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                                             int32)
    IL_0192:  stloc.s    V_4
    IL_0194:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '<PrivateImplementationDetails>'::'36E6B84447DAB2EACE47F6D8D48D5169C86194EF3299E34FE1D69956EAD2B0268'
    IL_0199:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<float64>([System.Runtime]System.RuntimeFieldHandle)
    IL_019e:  stloc.s    V_5
    IL_01a0:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::'8CA6EE1043DEFCFD05AA29DEE581CBC519E783E414A687D7C26AC6070D3F6DEE4'
    IL_01a5:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>([System.Runtime]System.RuntimeFieldHandle)
    IL_01aa:  call       class Bag`1<!!0> Bag::Create<int32>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_01af:  stloc.s    V_6
    IL_01b1:  ldloca.s   V_30
    IL_01b3:  ldc.i4.5
    IL_01b4:  ldc.i4.6
    IL_01b5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01ba:  ldloca.s   V_30
    IL_01bc:  ldloc.0
    IL_01bd:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Program/'<>c__DisplayClass0_0'::one
    IL_01c2:  call       !!0 [System.Linq]System.Linq.Enumerable::Single<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_01c7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01cc:  nop
    IL_01cd:  ldloca.s   V_30
    IL_01cf:  ldstr      " "
    IL_01d4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01d9:  nop
    IL_01da:  ldloca.s   V_30
    IL_01dc:  ldloc.0
    IL_01dd:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_01e2:  callvirt   instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<int32>::get_Count()
    IL_01e7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01ec:  nop
    IL_01ed:  ldloca.s   V_30
    IL_01ef:  ldstr      " "
    IL_01f4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01f9:  nop
    IL_01fa:  ldloca.s   V_30
    IL_01fc:  ldloc.0
    IL_01fd:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_0202:  ldc.i4.2
    IL_0203:  call       bool [System.Linq]System.Linq.Enumerable::Contains<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                   !!0)
    IL_0208:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_020d:  nop
    IL_020e:  ldloca.s   V_30
    IL_0210:  ldstr      " "
    IL_0215:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_021a:  nop
    IL_021b:  ldloca.s   V_30
    IL_021d:  ldloc.1
    IL_021e:  ldc.i4.1
    IL_021f:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IList`1<string>::get_Item(int32)
    IL_0224:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0229:  nop
    IL_022a:  ldloca.s   V_30
    IL_022c:  ldstr      " "
    IL_0231:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0236:  nop
    IL_0237:  ldloca.s   V_30
    IL_0239:  ldstr      ","
    IL_023e:  ldloc.2
    IL_023f:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0244:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0249:  nop
    IL_024a:  ldloca.s   V_30
    IL_024c:  ldstr      " "
    IL_0251:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0256:  nop
    IL_0257:  ldloca.s   V_30
    IL_0259:  ldloc.3
    IL_025a:  callvirt   instance int32 [System.Collections]System.Collections.Generic.HashSet`1<char>::get_Count()
    IL_025f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0264:  nop
    IL_0265:  ldloca.s   V_30
    IL_0267:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_026c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0271:  nop
    IL_0272:  ldloca.s   V_31
    IL_0274:  ldc.i4.5
    IL_0275:  ldc.i4.6
    IL_0276:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_027b:  ldloca.s   V_31
    IL_027d:  ldloc.0
    IL_027e:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_0283:  ldlen
    IL_0284:  conv.i4
    IL_0285:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_028a:  nop
    IL_028b:  ldloca.s   V_31
    IL_028d:  ldstr      " "
    IL_0292:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0297:  nop
    IL_0298:  ldloca.s   V_31
    IL_029a:  ldloca.s   V_4
    IL_029c:  ldc.i4.3
    IL_029d:  call       instance !0& [System.Runtime]System.Span`1<int64>::get_Item(int32)
    IL_02a2:  ldind.i8
    IL_02a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_02a8:  nop
    IL_02a9:  ldloca.s   V_31
    IL_02ab:  ldstr      " "
    IL_02b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02b5:  nop
    IL_02b6:  ldloca.s   V_31
    IL_02b8:  ldloca.s   V_5
    IL_02ba:  ldc.i4.1
    IL_02bb:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<float64>::get_Item(int32)
    IL_02c0:  ldind.r8
    IL_02c1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0)
    IL_02c6:  nop
    IL_02c7:  ldloca.s   V_31
    IL_02c9:  ldstr      " "
    IL_02ce:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02d3:  nop
    IL_02d4:  ldloca.s   V_31
    IL_02d6:  ldloc.s    V_6
    IL_02d8:  call       int32 [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
    IL_02dd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_02e2:  nop
    IL_02e3:  ldloca.s   V_31
    IL_02e5:  ldstr      " "
    IL_02ea:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02ef:  nop
    IL_02f0:  ldloca.s   V_31
    IL_02f2:  ldloc.0
    IL_02f3:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_02f8:  castclass  [System.Runtime]System.Collections.IList
    IL_02fd:  callvirt   instance bool [System.Runtime]System.Collections.IList::get_IsReadOnly()
    IL_0302:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0307:  nop
    IL_0308:  ldloca.s   V_31
    IL_030a:  ldstr      " "
    IL_030f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0314:  nop
    IL_0315:  ldloca.s   V_31
    IL_0317:  ldloc.0
    IL_0318:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_031d:  call       !!0 [System.Linq]System.Linq.Enumerable::Last<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0322:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0327:  nop
    IL_0328:  ldloca.s   V_31
    IL_032a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_032f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0334:  nop
    IL_0335:  ldloc.0
    IL_0336:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'()
    IL_033c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0341:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_0346:  nop
    IL_0347:  ldloc.0
    IL_0348:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__1'()
    IL_034e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0353:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_0358:  nop
    IL_0359:  nop
    IL_035a:  ldc.i4.5
    IL_035b:  newarr     int32[]
    IL_0360:  dup
    IL_0361:  ldc.i4.0
    IL_0362:  call       !!0[] [System.Runtime]System.Array::Empty<int32>()
    IL_0367:  stelem.ref
    IL_0368:  dup
    IL_0369:  ldc.i4.1
    IL_036a:  ldc.i4.1
    IL_036b:  newarr     [System.Runtime]System.Int32
    IL_0370:  dup
    IL_0371:  ldc.i4.0
    IL_0372:  ldc.i4.1
    IL_0373:  stelem.i4
    IL_0374:  stelem.ref
    IL_0375:  dup
    IL_0376:  ldc.i4.2
    IL_0377:  ldc.i4.2
    IL_0378:  newarr     [System.Runtime]System.Int32
    IL_037d:  dup
    IL_037e:  ldc.i4.0
    IL_037f:  ldc.i4.1
    IL_0380:  stelem.i4
    IL_0381:  dup
    IL_0382:  ldc.i4.1
    IL_0383:  ldc.i4.2
    IL_0384:  stelem.i4
    IL_0385:  stelem.ref
    IL_0386:  dup
    IL_0387:  ldc.i4.3
    IL_0388:  ldc.i4.4
    IL_0389:  newarr     [System.Runtime]System.Int32
    IL_038e:  dup
    IL_038f:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::'9E5344DF3B3B230934955014FE9D1F87AE47F19DDB764DE99751CE79B0CDFEE6'
    IL_0394:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0399:  stelem.ref
    IL_039a:  dup
    IL_039b:  ldc.i4.4
    IL_039c:  ldc.i4.3
    IL_039d:  newarr     [System.Runtime]System.Int32
    IL_03a2:  dup
    IL_03a3:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::CE99AE045C8B2A2A8A58FD1A2120956E74E90322EEF45F7DFE1CA73EEFE655D4
    IL_03a8:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_03ad:  stelem.ref
    IL_03ae:  stloc.s    V_32
    IL_03b0:  ldc.i4.0
    IL_03b1:  stloc.s    V_33
    IL_03b3:  br         IL_04cb

    IL_03b8:  ldloc.s    V_32
    IL_03ba:  ldloc.s    V_33
    IL_03bc:  ldelem.ref
    IL_03bd:  stloc.s    V_34
    IL_03bf:  ldloc.s    V_34
    IL_03c1:  brfalse    IL_04b5

    IL_03c6:  ldloc.s    V_34
    IL_03c8:  ldlen
    IL_03c9:  conv.i4
    IL_03ca:  stloc.s    V_39
    IL_03cc:  ldloc.s    V_39
    IL_03ce:  brfalse.s  IL_042d

    IL_03d0:  br.s       IL_03d2

    IL_03d2:  ldloc.s    V_39
    IL_03d4:  ldc.i4.1
    IL_03d5:  beq.s      IL_03d9

    IL_03d7:  br.s       IL_03e1

    IL_03d9:  ldloc.s    V_34
    IL_03db:  ldc.i4.0
    IL_03dc:  ldelem.i4
    IL_03dd:  stloc.s    V_35
    IL_03df:  br.s       IL_0439

    IL_03e1:  ldloc.s    V_34
    IL_03e3:  ldc.i4.0
    IL_03e4:  ldelem.i4
    IL_03e5:  stloc.s    V_35
    IL_03e7:  ldloc.s    V_35
    IL_03e9:  ldc.i4.1
    IL_03ea:  bne.un.s   IL_041d

    IL_03ec:  ldloc.s    V_34
    IL_03ee:  ldc.i4.1
    IL_03ef:  ldc.i4.0
    IL_03f0:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                           bool)
    IL_03f5:  ldc.i4.1
    IL_03f6:  ldc.i4.1
    IL_03f7:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                           bool)
    IL_03fc:  newobj     instance void [System.Runtime]System.Range::.ctor([System.Runtime]System.Index,
                                                                           [System.Runtime]System.Index)
    IL_0401:  call       !!0[] [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetSubArray<int32>(!!0[],
                                                                                                                  [System.Runtime]System.Range)
    IL_0406:  stloc.s    V_36
    IL_0408:  ldloc.s    V_34
    IL_040a:  ldloc.s    V_39
    IL_040c:  ldc.i4.1
    IL_040d:  sub
    IL_040e:  ldelem.i4
    IL_040f:  stloc.s    V_37
    IL_0411:  ldloc.s    V_37
    IL_0413:  ldc.i4.5
    IL_0414:  bgt.s      IL_0466

    IL_0416:  ldloc.s    V_39
    IL_0418:  ldc.i4.2
    IL_0419:  beq.s      IL_047f

    IL_041b:  br.s       IL_0488

    IL_041d:  ldloc.s    V_39
    IL_041f:  ldc.i4.2
    IL_0420:  beq.s      IL_047f

    IL_0422:  ldloc.s    V_34
    IL_0424:  ldloc.s    V_39
    IL_0426:  ldc.i4.1
    IL_0427:  sub
    IL_0428:  ldelem.i4
    IL_0429:  stloc.s    V_37
    IL_042b:  br.s       IL_0488

    IL_042d:  ldstr      "none"
    IL_0432:  stloc.s    V_38
    IL_0434:  br         IL_04bd

    IL_0439:  br.s       IL_043b

    IL_043b:  ldloca.s   V_40
    IL_043d:  ldc.i4.5
    IL_043e:  ldc.i4.1
    IL_043f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0444:  ldloca.s   V_40
    IL_0446:  ldstr      "just "
    IL_044b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0450:  nop
    IL_0451:  ldloca.s   V_40
    IL_0453:  ldloc.s    V_35
    IL_0455:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_045a:  nop
    IL_045b:  ldloca.s   V_40
    IL_045d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0462:  stloc.s    V_38
    IL_0464:  br.s       IL_04bd

    IL_0466:  br.s       IL_0468

    IL_0468:  ldstr      "middle "
    IL_046d:  ldc.i4.s   43
    IL_046f:  ldloc.s    V_36
    IL_0471:  call       string [System.Runtime]System.String::Join<int32>(char,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0476:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_047b:  stloc.s    V_38
    IL_047d:  br.s       IL_04bd

    IL_047f:  ldstr      "pair"
    IL_0484:  stloc.s    V_38
    IL_0486:  br.s       IL_04bd

    IL_0488:  br.s       IL_048a

    IL_048a:  ldloca.s   V_41
    IL_048c:  ldc.i4.5
    IL_048d:  ldc.i4.1
    IL_048e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0493:  ldloca.s   V_41
    IL_0495:  ldstr      "ends "
    IL_049a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_049f:  nop
    IL_04a0:  ldloca.s   V_41
    IL_04a2:  ldloc.s    V_37
    IL_04a4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_04a9:  nop
    IL_04aa:  ldloca.s   V_41
    IL_04ac:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_04b1:  stloc.s    V_38
    IL_04b3:  br.s       IL_04bd

    IL_04b5:  ldloc.s    V_34
    IL_04b7:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
    IL_04bc:  nop
    IL_04bd:  ldloc.s    V_38
    IL_04bf:  call       void [System.Console]System.Console::WriteLine(string)
    IL_04c4:  nop
    IL_04c5:  ldloc.s    V_33
    IL_04c7:  ldc.i4.1
    IL_04c8:  add
    IL_04c9:  stloc.s    V_33
    IL_04cb:  ldloc.s    V_33
    IL_04cd:  ldloc.s    V_32
    IL_04cf:  ldlen
    IL_04d0:  conv.i4
    IL_04d1:  blt        IL_03b8

    IL_04d6:  ldloc.0
    IL_04d7:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_04dd:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04e2:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_04e7:  nop
    IL_04e8:  ldloc.0
    IL_04e9:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__3'()
    IL_04ef:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04f4:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_04f9:  nop
    IL_04fa:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_4'
    IL_04ff:  dup
    IL_0500:  brtrue.s   IL_0519

    IL_0502:  pop
    IL_0503:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0508:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_4'()
    IL_050e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0513:  dup
    IL_0514:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_4'
    IL_0519:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_051e:  nop
    IL_051f:  ldstr      "get"
    IL_0524:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0529:  stloc.s    V_42
    IL_052b:  ldloc.s    V_42
    IL_052d:  ldstr      "put"
    IL_0532:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0537:  call       bool [System.Memory]System.MemoryExtensions::SequenceEqual<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                          [System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_053c:  brtrue.s   IL_0553

    IL_053e:  ldloc.s    V_42
    IL_0540:  ldstr      "get"
    IL_0545:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_054a:  call       bool [System.Memory]System.MemoryExtensions::SequenceEqual<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                          [System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_054f:  brtrue.s   IL_0558

    IL_0551:  br.s       IL_055d

    IL_0553:  ldc.i4.1
    IL_0554:  stloc.s    V_21
    IL_0556:  br.s       IL_0562

    IL_0558:  ldc.i4.2
    IL_0559:  stloc.s    V_21
    IL_055b:  br.s       IL_0562

    IL_055d:  ldc.i4.3
    IL_055e:  stloc.s    V_21
    IL_0560:  br.s       IL_0562

    IL_0562:  ldloc.s    V_21
    IL_0564:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0569:  nop
    IL_056a:  newobj     instance void Person::.ctor()
    IL_056f:  dup
    IL_0570:  ldstr      "  Ada "
    IL_0575:  callvirt   instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Person::set_Name(string)
    IL_057a:  nop
    IL_057b:  dup
    IL_057c:  ldc.i4.s   36
    IL_057e:  callvirt   instance void Person::set_Age(int32)
    IL_0583:  nop
    IL_0584:  stloc.s    V_7
    IL_0586:  ldnull
    IL_0587:  stloc.s    V_8
    IL_0589:  ldloc.s    V_8
    IL_058b:  brtrue.s   IL_058f

    IL_058d:  br.s       IL_0598

    IL_058f:  ldloc.s    V_8
    IL_0591:  ldc.i4.3
    IL_0592:  call       instance void Person::set_Age(int32)
    IL_0597:  nop
    IL_0598:  ldloc.s    V_7
    IL_059a:  brtrue.s   IL_059e

    IL_059c:  br.s       IL_05ae

    IL_059e:  ldloc.s    V_7
    IL_05a0:  dup
    IL_05a1:  callvirt   instance int32 Person::get_Age()
    IL_05a6:  ldc.i4.1
    IL_05a7:  add
    IL_05a8:  callvirt   instance void Person::set_Age(int32)
    IL_05ad:  nop
    IL_05ae:  ldloca.s   V_43
    IL_05b0:  ldc.i4.4
    IL_05b1:  ldc.i4.3
    IL_05b2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_05b7:  ldloca.s   V_43
    IL_05b9:  ldstr      "["
    IL_05be:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05c3:  nop
    IL_05c4:  ldloca.s   V_43
    IL_05c6:  ldloc.s    V_7
    IL_05c8:  callvirt   instance string Person::get_Name()
    IL_05cd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_05d2:  nop
    IL_05d3:  ldloca.s   V_43
    IL_05d5:  ldstr      "] "
    IL_05da:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05df:  nop
    IL_05e0:  ldloca.s   V_43
    IL_05e2:  ldloc.s    V_7
    IL_05e4:  callvirt   instance int32 Person::get_Age()
    IL_05e9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_05ee:  nop
    IL_05ef:  ldloca.s   V_43
    IL_05f1:  ldstr      " "
    IL_05f6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05fb:  nop
    IL_05fc:  ldloca.s   V_43
    IL_05fe:  ldloc.s    V_7
    IL_0600:  callvirt   instance class Person Person::'<Clone>$'()
    IL_0605:  dup
    IL_0606:  ldc.i4.1
    IL_0607:  callvirt   instance void Person::set_Age(int32)
    IL_060c:  nop
    IL_060d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Person>(!!0)
    IL_0612:  nop
    IL_0613:  ldloca.s   V_43
    IL_0615:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_061a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_061f:  nop
    IL_0620:  ldloca.s   V_44
    IL_0622:  ldc.i4.3
    IL_0623:  ldc.i4.4
    IL_0624:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0629:  ldloca.s   V_44
    IL_062b:  ldstr      "a b c"
    IL_0630:  call       int32 TextExtensions::get_WordCount(string)
    IL_0635:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_063a:  nop
    IL_063b:  ldloca.s   V_44
    IL_063d:  ldstr      " "
    IL_0642:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0647:  nop
    IL_0648:  ldloca.s   V_44
    IL_064a:  ldstr      "xy"
    IL_064f:  call       string TextExtensions::Twice(string)
    IL_0654:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0659:  nop
    IL_065a:  ldloca.s   V_44
    IL_065c:  ldstr      " "
    IL_0661:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0666:  nop
    IL_0667:  ldloca.s   V_44
    IL_0669:  ldc.i4.3
    IL_066a:  call       string TextExtensions::Stars(int32)
    IL_066f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0674:  nop
    IL_0675:  ldloca.s   V_44
    IL_0677:  ldstr      " "
    IL_067c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0681:  nop
    IL_0682:  ldloca.s   V_44
    IL_0684:  ldstr      "List"
    IL_0689:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_068e:  nop
    IL_068f:  ldloca.s   V_44
    IL_0691:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0696:  call       void [System.Console]System.Console::WriteLine(string)
    IL_069b:  nop
    IL_069c:  newobj     instance void Tally::.ctor()
    IL_06a1:  stloc.s    V_9
    IL_06a3:  ldloc.s    V_9
    IL_06a5:  ldc.i4.5
    IL_06a6:  callvirt   instance void Tally::op_AdditionAssignment(int32)
    IL_06ab:  nop
    IL_06ac:  ldloc.s    V_9
    IL_06ae:  callvirt   instance void Tally::op_IncrementAssignment()
    IL_06b3:  nop
    IL_06b4:  ldloc.s    V_9
    IL_06b6:  ldfld      int32 Tally::Total
    IL_06bb:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_06c0:  nop
    IL_06c1:  ldc.i4.1
    IL_06c2:  ldc.i4.1
    IL_06c3:  newarr     [System.Runtime]System.String
    IL_06c8:  dup
    IL_06c9:  ldc.i4.0
    IL_06ca:  ldstr      "x"
    IL_06cf:  stelem.ref
    IL_06d0:  ldc.r8     2.5
    IL_06d9:  ldnull
    IL_06da:  newobj     instance void class '<>f__AnonymousType1`2'<float64,string>::.ctor(!0,
                                                                                            !1)
    IL_06df:  newobj     instance void class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::.ctor(!0,
                                                                                                                                          !1,
                                                                                                                                          !2)
    IL_06e4:  stloc.s    V_10
    IL_06e6:  ldloca.s   V_45
    IL_06e8:  ldc.i4.2
    IL_06e9:  ldc.i4.3
    IL_06ea:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_06ef:  ldloca.s   V_45
    IL_06f1:  ldloc.s    V_10
    IL_06f3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>>(!!0)
    IL_06f8:  nop
    IL_06f9:  ldloca.s   V_45
    IL_06fb:  ldstr      " "
    IL_0700:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0705:  nop
    IL_0706:  ldloca.s   V_45
    IL_0708:  ldloc.s    V_10
    IL_070a:  stloc.s    V_46
    IL_070c:  ldc.i4.2
    IL_070d:  ldloc.s    V_46
    IL_070f:  callvirt   instance !1 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Tags()
    IL_0714:  ldloc.s    V_46
    IL_0716:  callvirt   instance !2 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Inner()
    IL_071b:  newobj     instance void class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::.ctor(!0,
                                                                                                                                          !1,
                                                                                                                                          !2)
    IL_0720:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>>(!!0)
    IL_0725:  nop
    IL_0726:  ldloca.s   V_45
    IL_0728:  ldstr      " "
    IL_072d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0732:  nop
    IL_0733:  ldloca.s   V_45
    IL_0735:  ldloc.s    V_10
    IL_0737:  ldloc.s    V_10
    IL_0739:  stloc.s    V_46
    IL_073b:  ldloc.s    V_46
    IL_073d:  callvirt   instance !0 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Id()
    IL_0742:  ldloc.s    V_46
    IL_0744:  callvirt   instance !1 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Tags()
    IL_0749:  ldloc.s    V_46
    IL_074b:  callvirt   instance !2 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Inner()
    IL_0750:  newobj     instance void class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::.ctor(!0,
                                                                                                                                          !1,
                                                                                                                                          !2)
    IL_0755:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_075a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_075f:  nop
    IL_0760:  ldloca.s   V_45
    IL_0762:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0767:  call       void [System.Console]System.Console::WriteLine(string)
    IL_076c:  nop
    IL_076d:  ldsfld     class '<>f__AnonymousDelegate0`3'<int32,int32,int32> Program/'<>c'::'<>9__0_5'
    IL_0772:  dup
    IL_0773:  brtrue.s   IL_078c

    IL_0775:  pop
    IL_0776:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_077b:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_5'(int32,
                                                                         int32)
    IL_0781:  newobj     instance void class '<>f__AnonymousDelegate0`3'<int32,int32,int32>::.ctor(object,
                                                                                                   native int)
    IL_0786:  dup
    IL_0787:  stsfld     class '<>f__AnonymousDelegate0`3'<int32,int32,int32> Program/'<>c'::'<>9__0_5'
    IL_078c:  stloc.s    V_11
    IL_078e:  ldsfld     class '<>f__AnonymousDelegate1`2'<int32,int32> Program/'<>c'::'<>9__0_6'
    IL_0793:  dup
    IL_0794:  brtrue.s   IL_07ad

    IL_0796:  pop
    IL_0797:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_079c:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_6'(int32[])
    IL_07a2:  newobj     instance void class '<>f__AnonymousDelegate1`2'<int32,int32>::.ctor(object,
                                                                                             native int)
    IL_07a7:  dup
    IL_07a8:  stsfld     class '<>f__AnonymousDelegate1`2'<int32,int32> Program/'<>c'::'<>9__0_6'
    IL_07ad:  stloc.s    V_12
    IL_07af:  ldsfld     class '<>F{00000001}`2'<int32,int32> Program/'<>c'::'<>9__0_7'
    IL_07b4:  dup
    IL_07b5:  brtrue.s   IL_07ce

    IL_07b7:  pop
    IL_07b8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07bd:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_7'(int32&)
    IL_07c3:  newobj     instance void class '<>F{00000001}`2'<int32,int32>::.ctor(object,
                                                                                   native int)
    IL_07c8:  dup
    IL_07c9:  stsfld     class '<>F{00000001}`2'<int32,int32> Program/'<>c'::'<>9__0_7'
    IL_07ce:  stloc.s    V_13
    IL_07d0:  ldc.i4.4
    IL_07d1:  stloc.s    V_14
    IL_07d3:  ldloc.s    V_13
    IL_07d5:  ldloca.s   V_14
    IL_07d7:  callvirt   instance !1 class '<>F{00000001}`2'<int32,int32>::Invoke(!0&)
    IL_07dc:  pop
    IL_07dd:  ldloca.s   V_47
    IL_07df:  ldc.i4.4
    IL_07e0:  ldc.i4.5
    IL_07e1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_07e6:  ldloca.s   V_47
    IL_07e8:  ldloc.s    V_11
    IL_07ea:  ldc.i4.1
    IL_07eb:  ldc.i4.2
    IL_07ec:  callvirt   instance !2 class '<>f__AnonymousDelegate0`3'<int32,int32,int32>::Invoke(!0,
                                                                                                  !1)
    IL_07f1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_07f6:  nop
    IL_07f7:  ldloca.s   V_47
    IL_07f9:  ldstr      " "
    IL_07fe:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0803:  nop
    IL_0804:  ldloca.s   V_47
    IL_0806:  ldloc.s    V_12
    IL_0808:  ldc.i4.3
    IL_0809:  newarr     [System.Runtime]System.Int32
    IL_080e:  dup
    IL_080f:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_0814:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0819:  callvirt   instance !1 class '<>f__AnonymousDelegate1`2'<int32,int32>::Invoke(!0[])
    IL_081e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0823:  nop
    IL_0824:  ldloca.s   V_47
    IL_0826:  ldstr      " "
    IL_082b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0830:  nop
    IL_0831:  ldloca.s   V_47
    IL_0833:  ldloc.s    V_14
    IL_0835:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_083a:  nop
    IL_083b:  ldloca.s   V_47
    IL_083d:  ldstr      " "
    IL_0842:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0847:  nop
    IL_0848:  ldloca.s   V_47
    IL_084a:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D4'
    IL_084f:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>([System.Runtime]System.RuntimeFieldHandle)
    IL_0854:  call       int32 Program::'<<Main>$>g__Total|0_11'([System.Runtime]System.ReadOnlySpan`1<int32>)
    IL_0859:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_085e:  nop
    IL_085f:  ldloca.s   V_47
    IL_0861:  ldstr      " "
    IL_0866:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_086b:  nop
    IL_086c:  ldloca.s   V_47
    IL_086e:  ldc.i4.2
    IL_086f:  newarr     [System.Runtime]System.String
    IL_0874:  dup
    IL_0875:  ldc.i4.0
    IL_0876:  ldstr      "a"
    IL_087b:  stelem.ref
    IL_087c:  dup
    IL_087d:  ldc.i4.1
    IL_087e:  ldstr      "b"
    IL_0883:  stelem.ref
    IL_0884:  newobj     instance void class '<>z__ReadOnlyArray`1'<string>::.ctor(!0[])
    IL_0889:  call       int32 Program::'<<Main>$>g__Count|0_12'([System.Runtime]System.Collections.Generic.IEnumerable`1<string>)
    IL_088e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0893:  nop
    IL_0894:  ldloca.s   V_47
    IL_0896:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_089b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_08a0:  nop
    IL_08a1:  ldloca.s   V_48
    IL_08a3:  ldc.i4.s   16
    IL_08a5:  ldc.i4.2
    IL_08a6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_08ab:  ldloca.s   V_48
    IL_08ad:  ldstr      "{\"n\": "
    IL_08b2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_08b7:  nop
    IL_08b8:  ldloca.s   V_48
    IL_08ba:  ldloc.s    V_14
    IL_08bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_08c1:  nop
    IL_08c2:  ldloca.s   V_48
    IL_08c4:  ldstr      ", \"s\": \""
    IL_08c9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_08ce:  nop
    IL_08cf:  ldloca.s   V_48
    IL_08d1:  ldloc.s    V_14
    IL_08d3:  ldc.i4.1
    IL_08d4:  add
    IL_08d5:  ldstr      "doubled + 1"
    IL_08da:  call       string Program::'<<Main>$>g__Expression|0_13'(int32,
                                                                       string)
    IL_08df:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_08e4:  nop
    IL_08e5:  ldloca.s   V_48
    IL_08e7:  ldstr      "\"}"
    IL_08ec:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_08f1:  nop
    IL_08f2:  ldloca.s   V_48
    IL_08f4:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_08f9:  call       void [System.Console]System.Console::WriteLine(string)
    IL_08fe:  nop
    IL_08ff:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_0904:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=11' '<PrivateImplementationDetails>'::E3545DA458E9A7086A866DC305CCAA5758217A3AB9B94548474359E9DD021A1C
    IL_0909:  ldc.i4.s   10
    IL_090b:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0910:  stloc.s    V_49
    IL_0912:  ldloca.s   V_49
    IL_0914:  ldc.i4.0
    IL_0915:  ldc.i4.6
    IL_0916:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::Slice(int32,
                                                                                                                                int32)
    IL_091b:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_0920:  ldc.i4.s   15
    IL_0922:  stloc.s    V_21
    IL_0924:  ldloca.s   V_21
    IL_0926:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_092b:  ldc.i4.3
    IL_092c:  conv.i
    IL_092d:  stloc.s    V_50
    IL_092f:  ldloca.s   V_50
    IL_0931:  call       instance string [System.Runtime]System.IntPtr::ToString()
    IL_0936:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_093b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0940:  nop
    IL_0941:  ldstr      "{0,4:D2}|{1}"
    IL_0946:  ldc.i4.2
    IL_0947:  newarr     [System.Runtime]System.Object
    IL_094c:  dup
    IL_094d:  ldc.i4.0
    IL_094e:  ldloc.s    V_14
    IL_0950:  box        [System.Runtime]System.Int32
    IL_0955:  stelem.ref
    IL_0956:  dup
    IL_0957:  ldc.i4.1
    IL_0958:  ldloc.s    V_7
    IL_095a:  callvirt   instance string Person::get_Name()
    IL_095f:  stelem.ref
    IL_0960:  call       [System.Runtime]System.FormattableString [System.Runtime]System.Runtime.CompilerServices.FormattableStringFactory::Create(string,
                                                                                                                                                   object[])
    IL_0965:  stloc.s    V_15
    IL_0967:  ldloca.s   V_51
    IL_0969:  ldc.i4.3
    IL_096a:  ldc.i4.4
    IL_096b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0970:  ldloca.s   V_51
    IL_0972:  ldloc.s    V_15
    IL_0974:  callvirt   instance string [System.Runtime]System.FormattableString::get_Format()
    IL_0979:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_097e:  nop
    IL_097f:  ldloca.s   V_51
    IL_0981:  ldstr      " "
    IL_0986:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_098b:  nop
    IL_098c:  ldloca.s   V_51
    IL_098e:  ldloc.s    V_15
    IL_0990:  callvirt   instance int32 [System.Runtime]System.FormattableString::get_ArgumentCount()
    IL_0995:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_099a:  nop
    IL_099b:  ldloca.s   V_51
    IL_099d:  ldstr      " "
    IL_09a2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_09a7:  nop
    IL_09a8:  ldloca.s   V_51
    IL_09aa:  ldloc.s    V_15
    IL_09ac:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.FormattableString>(!!0)
    IL_09b1:  nop
    IL_09b2:  ldloca.s   V_51
    IL_09b4:  ldstr      " "
    IL_09b9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_09be:  nop
    IL_09bf:  ldloca.s   V_51
    IL_09c1:  ldloc.s    V_15
    IL_09c3:  call       string [System.Runtime]System.FormattableString::Invariant([System.Runtime]System.FormattableString)
    IL_09c8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_09cd:  nop
    IL_09ce:  ldloca.s   V_51
    IL_09d0:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_09d5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_09da:  nop
    IL_09db:  ldstr      "four"
    IL_09e0:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_09e5:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.ReadOnlySpan`1<char>,int32> Program/'<>c'::'<>9__0_8'
    IL_09ea:  dup
    IL_09eb:  brtrue.s   IL_0a04

    IL_09ed:  pop
    IL_09ee:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09f3:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_8'([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_09f9:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.ReadOnlySpan`1<char>,int32>::.ctor(object,
                                                                                                                               native int)
    IL_09fe:  dup
    IL_09ff:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.ReadOnlySpan`1<char>,int32> Program/'<>c'::'<>9__0_8'
    IL_0a04:  call       int32 Program::'<<Main>$>g__Measure|0_14'<[System.Runtime]System.ReadOnlySpan`1<char>>(!!0,
                                                                                                                [System.Runtime]System.Func`2<!!0,int32>)
    IL_0a09:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0a0e:  nop
    IL_0a0f:  ldsfld     bool Startup::Ran
    IL_0a14:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0a19:  nop
    IL_0a1a:  newobj     instance void [System.Runtime]System.Threading.Lock::.ctor()
    IL_0a1f:  stloc.s    V_16
    IL_0a21:  ldloc.s    V_16
    IL_0a23:  callvirt   instance [System.Runtime]System.Threading.Lock/Scope [System.Runtime]System.Threading.Lock::EnterScope()
    IL_0a28:  stloc.s    V_52
    .try
    {
      IL_0a2a:  ldloc.s    V_16
      IL_0a2c:  callvirt   instance bool [System.Runtime]System.Threading.Lock::get_IsHeldByCurrentThread()
      IL_0a31:  call       void [System.Console]System.Console::WriteLine(bool)
      IL_0a36:  nop
      IL_0a37:  leave.s    IL_0a42

    }  // end .try
    finally
    {
      IL_0a39:  ldloca.s   V_52
      IL_0a3b:  call       instance void [System.Runtime]System.Threading.Lock/Scope::Dispose()
      IL_0a40:  nop
      IL_0a41:  endfinally
    }  // end handler
    IL_0a42:  ldloca.s   V_17
    IL_0a44:  initobj    Ring
    IL_0a4a:  ldc.i4.0
    IL_0a4b:  stloc.s    V_53
    IL_0a4d:  br.s       IL_0a70

    IL_0a4f:  ldloca.s   V_17
    IL_0a51:  ldc.i4.4
    IL_0a52:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<class Ring,string>(!!0&,
                                                                                                                                   int32)
    IL_0a57:  stloc.s    V_54
    IL_0a59:  ldloca.s   V_54
    IL_0a5b:  ldloc.s    V_53
    IL_0a5d:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_0a62:  ldloca.s   V_53
    IL_0a64:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0a69:  stind.ref
    IL_0a6a:  ldloc.s    V_53
    IL_0a6c:  ldc.i4.1
    IL_0a6d:  add
    IL_0a6e:  stloc.s    V_53
    IL_0a70:  ldloc.s    V_53
    IL_0a72:  ldc.i4.4
    IL_0a73:  clt
    IL_0a75:  stloc.s    V_55
    IL_0a77:  ldloc.s    V_55
    IL_0a79:  brtrue.s   IL_0a4f

    IL_0a7b:  nop
    IL_0a7c:  ldloca.s   V_17
    IL_0a7e:  ldc.i4.4
    IL_0a7f:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<class Ring,string>(!!0&,
                                                                                                                                   int32)
    IL_0a84:  stloc.s    V_58
    IL_0a86:  ldloca.s   V_58
    IL_0a88:  ldc.i4.1
    IL_0a89:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<string>::Slice(int32)
    IL_0a8e:  stloc.s    V_56
    IL_0a90:  ldc.i4.0
    IL_0a91:  stloc.s    V_57
    IL_0a93:  br.s       IL_0aaf

    IL_0a95:  ldloca.s   V_56
    IL_0a97:  ldloc.s    V_57
    IL_0a99:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_0a9e:  ldind.ref
    IL_0a9f:  stloc.s    V_59
    IL_0aa1:  ldloc.s    V_59
    IL_0aa3:  call       void [System.Console]System.Console::Write(string)
    IL_0aa8:  nop
    IL_0aa9:  ldloc.s    V_57
    IL_0aab:  ldc.i4.1
    IL_0aac:  add
    IL_0aad:  stloc.s    V_57
    IL_0aaf:  ldloc.s    V_57
    IL_0ab1:  ldloca.s   V_56
    IL_0ab3:  call       instance int32 [System.Runtime]System.Span`1<string>::get_Length()
    IL_0ab8:  blt.s      IL_0a95

    IL_0aba:  ldloca.s   V_60
    IL_0abc:  ldstr      "inner"
    IL_0ac1:  call       instance void Scope::.ctor(string)
    .try
    {
      IL_0ac6:  ldstr      " body"
      IL_0acb:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0ad0:  nop
      IL_0ad1:  leave.s    IL_0adc

    }  // end .try
    finally
    {
      IL_0ad3:  ldloca.s   V_60
      IL_0ad5:  call       instance void Scope::Dispose()
      IL_0ada:  nop
      IL_0adb:  endfinally
    }  // end handler
    IL_0adc:  ldloc.2
    IL_0add:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0ae2:  stloc.s    V_28
    IL_0ae4:  ldloca.s   V_28
    IL_0ae6:  ldc.i4.2
    IL_0ae7:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0aec:  stloc.s    V_18
    IL_0aee:  ldloc.s    V_18
    IL_0af0:  ldc.i4.s   77
    IL_0af2:  stind.i4
    IL_0af3:  ldloc.2
    IL_0af4:  ldloc.2
    IL_0af5:  stloc.s    V_26
    IL_0af7:  ldloc.2
    IL_0af8:  ldc.i4.1
    IL_0af9:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0afe:  stloc.s    V_21
    IL_0b00:  ldloc.2
    IL_0b01:  ldc.i4.0
    IL_0b02:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0b07:  stloc.s    V_61
    IL_0b09:  ldc.i4.0
    IL_0b0a:  ldloc.s    V_21
    IL_0b0c:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::set_Item(int32,
                                                                                                              !0)
    IL_0b11:  nop
    IL_0b12:  ldloc.s    V_26
    IL_0b14:  ldc.i4.1
    IL_0b15:  ldloc.s    V_61
    IL_0b17:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::set_Item(int32,
                                                                                                              !0)
    IL_0b1c:  nop
    IL_0b1d:  ldc.i4.s   32
    IL_0b1f:  ldloc.2
    IL_0b20:  call       string [System.Runtime]System.String::Join<int32>(char,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0b25:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0b2a:  nop
    IL_0b2b:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_9'
    IL_0b30:  dup
    IL_0b31:  brtrue.s   IL_0b4a

    IL_0b33:  pop
    IL_0b34:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b39:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_9'()
    IL_0b3f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0b44:  dup
    IL_0b45:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_9'
    IL_0b4a:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_0b4f:  nop
    IL_0b50:  ldc.i4     0x7fffffff
    IL_0b55:  newobj     instance void Meters::.ctor(int32)
    IL_0b5a:  ldc.i4.1
    IL_0b5b:  newobj     instance void Meters::.ctor(int32)
    IL_0b60:  call       class Meters Meters::op_Addition(class Meters,
                                                          class Meters)
    IL_0b65:  box        Meters
    IL_0b6a:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0b6f:  nop
    IL_0b70:  ldloca.s   V_19
    IL_0b72:  ldc.i4     0x7cf
    IL_0b77:  ldc.i4.0
    IL_0b78:  ldc.i4.0
    IL_0b79:  ldc.i4.0
    IL_0b7a:  ldc.i4.2
    IL_0b7b:  call       instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_0b80:  ldloc.s    V_19
    IL_0b82:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Increment([System.Runtime]System.Decimal)
    IL_0b87:  stloc.s    V_19
    IL_0b89:  ldloca.s   V_62
    IL_0b8b:  ldc.i4.5
    IL_0b8c:  ldc.i4.6
    IL_0b8d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0b92:  ldloca.s   V_62
    IL_0b94:  ldloc.s    V_19
    IL_0b96:  ldc.i4.3
    IL_0b97:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0b9c:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Multiply([System.Runtime]System.Decimal,
                                                                                                    [System.Runtime]System.Decimal)
    IL_0ba1:  ldstr      "C"
    IL_0ba6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0,
                                                                                                                                                                         string)
    IL_0bab:  nop
    IL_0bac:  ldloca.s   V_62
    IL_0bae:  ldstr      " "
    IL_0bb3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0bb8:  nop
    IL_0bb9:  ldloca.s   V_62
    IL_0bbb:  ldloc.s    V_19
    IL_0bbd:  ldc.i4.7
    IL_0bbe:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0bc3:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                    [System.Runtime]System.Decimal)
    IL_0bc8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_0bcd:  nop
    IL_0bce:  ldloca.s   V_62
    IL_0bd0:  ldstr      " "
    IL_0bd5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0bda:  nop
    IL_0bdb:  ldloca.s   V_62
    IL_0bdd:  ldloc.s    V_19
    IL_0bdf:  call       int32 [System.Runtime]System.Decimal::op_Explicit([System.Runtime]System.Decimal)
    IL_0be4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0be9:  nop
    IL_0bea:  ldloca.s   V_62
    IL_0bec:  ldstr      " "
    IL_0bf1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0bf6:  nop
    IL_0bf7:  ldloca.s   V_62
    IL_0bf9:  ldloc.s    V_19
    IL_0bfb:  ldc.i4.2
    IL_0bfc:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0c01:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Modulus([System.Runtime]System.Decimal,
                                                                                                   [System.Runtime]System.Decimal)
    IL_0c06:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_0c0b:  nop
    IL_0c0c:  ldloca.s   V_62
    IL_0c0e:  ldstr      " "
    IL_0c13:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0c18:  nop
    IL_0c19:  ldloca.s   V_62
    IL_0c1b:  ldloc.s    V_19
    IL_0c1d:  ldc.i4.3
    IL_0c1e:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0c23:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                    [System.Runtime]System.Decimal)
    IL_0c28:  ldc.i4.2
    IL_0c29:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::Round([System.Runtime]System.Decimal,
                                                                                              int32)
    IL_0c2e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_0c33:  nop
    IL_0c34:  ldloca.s   V_62
    IL_0c36:  ldstr      " "
    IL_0c3b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0c40:  nop
    IL_0c41:  ldloca.s   V_62
    IL_0c43:  ldloc.s    V_19
    IL_0c45:  ldc.i4.s   20
    IL_0c47:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0c4c:  call       bool [System.Runtime]System.Decimal::op_GreaterThan([System.Runtime]System.Decimal,
                                                                             [System.Runtime]System.Decimal)
    IL_0c51:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0c56:  nop
    IL_0c57:  ldloca.s   V_62
    IL_0c59:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0c5e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0c63:  nop
    IL_0c64:  nop
    IL_0c65:  ldftn      int32 Program::'<<Main>$>g__Square|0_10'(int32)
    IL_0c6b:  stloc.s    V_63
    IL_0c6d:  ldloca.s   V_64
    IL_0c6f:  initobj    Packet
    IL_0c75:  ldloca.s   V_64
    IL_0c77:  ldflda     class Packet/'<Bytes>e__FixedBuffer' Packet::Bytes
    IL_0c7c:  ldflda     uint8 Packet/'<Bytes>e__FixedBuffer'::FixedElementField
    IL_0c81:  ldc.i4.3
    IL_0c82:  add
    IL_0c83:  ldc.i4.7
    IL_0c84:  stind.i1
    IL_0c85:  ldloca.s   V_65
    IL_0c87:  ldc.i4.3
    IL_0c88:  ldc.i4.4
    IL_0c89:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0c8e:  ldloca.s   V_65
    IL_0c90:  ldloc.s    V_63
    IL_0c92:  stloc.s    V_66
    IL_0c94:  ldc.i4.s   9
    IL_0c96:  ldloc.s    V_66
    IL_0c98:  calli      int32(int32)
    IL_0c9d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0ca2:  nop
    IL_0ca3:  ldloca.s   V_65
    IL_0ca5:  ldstr      " "
    IL_0caa:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0caf:  nop
    IL_0cb0:  ldloca.s   V_65
    IL_0cb2:  ldloca.s   V_64
    IL_0cb4:  ldflda     class Packet/'<Bytes>e__FixedBuffer' Packet::Bytes
    IL_0cb9:  ldflda     uint8 Packet/'<Bytes>e__FixedBuffer'::FixedElementField
    IL_0cbe:  ldc.i4.3
    IL_0cbf:  add
    IL_0cc0:  ldind.u1
    IL_0cc1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    IL_0cc6:  nop
    IL_0cc7:  ldloca.s   V_65
    IL_0cc9:  ldstr      " "
    IL_0cce:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0cd3:  nop
    IL_0cd4:  ldloca.s   V_65
    IL_0cd6:  sizeof     Packet
    IL_0cdc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0ce1:  nop
    IL_0ce2:  ldloca.s   V_65
    IL_0ce4:  ldstr      " "
    IL_0ce9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0cee:  nop
    IL_0cef:  ldloca.s   V_65
    IL_0cf1:  sizeof     Meters
    IL_0cf7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0cfc:  nop
    IL_0cfd:  ldloca.s   V_65
    IL_0cff:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0d04:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0d09:  nop
    IL_0d0a:  nop
    IL_0d0b:  nop
    IL_0d0c:  nop
    IL_0d0d:  nop
    IL_0d0e:  nop
    IL_0d0f:  nop
    IL_0d10:  nop
    IL_0d11:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Program::.ctor

  .method assembly hidebysig static int32 
          '<<Main>$>g__Square|0_10'(int32 x) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  mul
    IL_0003:  ret
  } // end of method Program::'<<Main>$>g__Square|0_10'

  .method assembly hidebysig static int32 
          '<<Main>$>g__Total|0_11'([System.Runtime]System.ReadOnlySpan`1<int32> items) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ScopedRefAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ParamCollectionAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarga.s   items
    IL_0002:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<int32>::ToArray()
    IL_0007:  call       int32 [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
    IL_000c:  ret
  } // end of method Program::'<<Main>$>g__Total|0_11'

  .method assembly hidebysig static int32 
          '<<Main>$>g__Count|0_12'([System.Runtime]System.Collections.Generic.IEnumerable`1<string> items) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ParamCollectionAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       int32 [System.Linq]System.Linq.Enumerable::Count<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0006:  ret
  } // end of method Program::'<<Main>$>g__Count|0_12'

  .method assembly hidebysig static string 
          '<<Main>$>g__Expression|0_13'(int32 'value',
                                        [opt] string text) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [2] = nullref
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CallerArgumentExpressionAttribute::.ctor(string) = ( 01 00 05 76 61 6C 75 65 00 00 )                   // ...value..
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ret
  } // end of method Program::'<<Main>$>g__Expression|0_13'

  .method assembly hidebysig static int32 
          '<<Main>$>g__Measure|0_14'<T>(!!T 'value',
                                        [System.Runtime]System.Func`2<!!T,int32> measure) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  callvirt   instance !1 [System.Runtime]System.Func`2<!!T,int32>::Invoke(!0)
    IL_0007:  ret
  } // end of method Program::'<<Main>$>g__Measure|0_14'

  .method assembly hidebysig static void 
          '<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action action) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init ([System.Runtime]System.Exception V_0)
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldarg.0
      IL_0003:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0008:  nop
      IL_0009:  nop
      IL_000a:  leave.s    IL_0032

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000c:  stloc.0
      IL_000d:  nop
      IL_000e:  ldloc.0
      IL_000f:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0014:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0019:  ldstr      ": "
      IL_001e:  ldloc.0
      IL_001f:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0024:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0029:  call       void [System.Console]System.Console::WriteLine(string)
      IL_002e:  nop
      IL_002f:  nop
      IL_0030:  leave.s    IL_0032

    }  // end handler
    IL_0032:  ret
  } // end of method Program::'<<Main>$>g__Attempt|0_15'

} // end of class Program

.class private auto ansi sealed DayKind
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal class DayKind Work = int32(0x00000000)
  .field public static literal class DayKind Rest = int32(0x00000001)
} // end of class DayKind

.class private sequential ansi sealed beforefieldinit Packet
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Bytes>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 12
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint8 FixedElementField
  } // end of class '<Bytes>e__FixedBuffer'

  .field public class Packet/'<Bytes>e__FixedBuffer' Bytes
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20   // .._System.Byte, 
                                                                                                               53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20   // System.Runtime, 
                                                                                                               56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30   // Version=10.0.0.0
                                                                                                               2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61   // , Culture=neutra
                                                                                                               6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65   // l, PublicKeyToke
                                                                                                               6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61   // n=b03f5f7f11d50a
                                                                                                               33 61 0C 00 00 00 00 00 )                         // 3a......
} // end of class Packet

.class private sequential ansi sealed beforefieldinit Ring
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 04 00 00 00 00 00 ) 
  .field private string _first
} // end of class Ring

.class private sequential ansi sealed beforefieldinit Scope
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string,
                                                                        bool) = ( 01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D   // ..RTypes with em
                                                                                  62 65 64 64 65 64 20 72 65 66 65 72 65 6E 63 65   // bedded reference
                                                                                  73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72   // s are not suppor
                                                                                  74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73   // ted in this vers
                                                                                  69 6F 6E 20 6F 66 20 79 6F 75 72 20 63 6F 6D 70   // ion of your comp
                                                                                  69 6C 65 72 2E 01 00 00 )                         // iler....
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = ( 01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00 )    // ...RefStructs..
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly string '<name>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(string name) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Scope::'<name>P'
    IL_0007:  ret
  } // end of method Scope::.ctor

  .method public hidebysig instance void 
          Dispose() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "leaving "
    IL_0005:  ldarg.0
    IL_0006:  ldfld      string Scope::'<name>P'
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0010:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0015:  nop
    IL_0016:  ret
  } // end of method Scope::Dispose

} // end of class Scope

.class private sequential ansi sealed beforefieldinit Meters
       extends [System.Runtime]System.ValueType
       implements [System.Runtime]System.IEquatable`1<class Meters>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly int32 '<Value>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 Value) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Meters::'<Value>k__BackingField'
    IL_0007:  ret
  } // end of method Meters::.ctor

  .method public hidebysig specialname instance int32 
          get_Value() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Meters::'<Value>k__BackingField'
    IL_0006:  ret
  } // end of method Meters::get_Value

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Value(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Meters::'<Value>k__BackingField'
    IL_0007:  ret
  } // end of method Meters::set_Value

  .method public hidebysig specialname static 
          class Meters  op_Addition(class Meters a,
                                    class Meters b) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   a
    IL_0002:  call       instance int32 Meters::get_Value()
    IL_0007:  ldarga.s   b
    IL_0009:  call       instance int32 Meters::get_Value()
    IL_000e:  add
    IL_000f:  newobj     instance void Meters::.ctor(int32)
    IL_0014:  ret
  } // end of method Meters::op_Addition

  .method public hidebysig specialname static 
          class Meters  op_CheckedAddition(class Meters a,
                                           class Meters b) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   a
    IL_0002:  call       instance int32 Meters::get_Value()
    IL_0007:  ldarga.s   b
    IL_0009:  call       instance int32 Meters::get_Value()
    IL_000e:  add.ovf
    IL_000f:  newobj     instance void Meters::.ctor(int32)
    IL_0014:  ret
  } // end of method Meters::op_CheckedAddition

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init ([System.Runtime]System.Text.StringBuilder V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "Meters"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  call       instance bool Meters::PrintMembers([System.Runtime]System.Text.StringBuilder)
    IL_0025:  brfalse.s  IL_0030

    IL_0027:  ldloc.0
    IL_0028:  ldc.i4.s   32
    IL_002a:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_002f:  pop
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   125
    IL_0033:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_0038:  pop
    IL_0039:  ldloc.0
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  ret
  } // end of method Meters::ToString

  .method private hidebysig instance bool 
          PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldarg.1
    IL_0001:  ldstr      "Value = "
    IL_0006:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_000b:  pop
    IL_000c:  ldarg.1
    IL_000d:  ldarg.0
    IL_000e:  call       instance int32 Meters::get_Value()
    IL_0013:  stloc.0
    IL_0014:  ldloca.s   V_0
    IL_0016:  constrained. [System.Runtime]System.Int32
    IL_001c:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0021:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0026:  pop
    IL_0027:  ldc.i4.1
    IL_0028:  ret
  } // end of method Meters::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Meters left,
                              class Meters right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Meters::op_Equality(class Meters,
                                                  class Meters)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Meters::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Meters left,
                            class Meters right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarga.s   left
    IL_0002:  ldarg.1
    IL_0003:  call       instance bool Meters::Equals(class Meters)
    IL_0008:  ret
  } // end of method Meters::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      int32 Meters::'<Value>k__BackingField'
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_0010:  ret
  } // end of method Meters::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  isinst     Meters
    IL_0006:  brfalse.s  IL_0016

    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  unbox.any  Meters
    IL_000f:  call       instance bool Meters::Equals(class Meters)
    IL_0014:  br.s       IL_0017

    IL_0016:  ldc.i4.0
    IL_0017:  ret
  } // end of method Meters::Equals

  .method public hidebysig newslot virtual final 
          instance bool  Equals(class Meters other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      int32 Meters::'<Value>k__BackingField'
    IL_000b:  ldarg.1
    IL_000c:  ldfld      int32 Meters::'<Value>k__BackingField'
    IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0016:  ret
  } // end of method Meters::Equals

  .method public hidebysig instance void 
          Deconstruct([out] int32& Value) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32 Meters::get_Value()
    IL_0007:  stind.i4
    IL_0008:  ret
  } // end of method Meters::Deconstruct

  .property instance int32 Value()
  {
    .get instance int32 Meters::get_Value()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Meters::set_Value(int32)
  } // end of property Meters::Value
} // end of class Meters

.class private auto ansi beforefieldinit Person
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IEquatable`1<class Person>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RequiredMemberAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly string '<Name>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private int32 '<Age>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method family hidebysig newslot specialname virtual 
          instance [System.Runtime]System.Type 
          get_EqualityContract() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldtoken    Person
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ret
  } // end of method Person::get_EqualityContract

  .method public hidebysig specialname instance string 
          get_Name() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Person::'<Name>k__BackingField'
    IL_0006:  ret
  } // end of method Person::get_Name

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Name(string 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  callvirt   instance string [System.Runtime]System.String::Trim()
    IL_0007:  stfld      string Person::'<Name>k__BackingField'
    IL_000c:  ret
  } // end of method Person::set_Name

  .method public hidebysig specialname instance int32 
          get_Age() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Person::'<Age>k__BackingField'
    IL_0006:  ret
  } // end of method Person::get_Age

  .method public hidebysig specialname instance void 
          set_Age(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Person::'<Age>k__BackingField'
    IL_0007:  ret
  } // end of method Person::set_Age

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init ([System.Runtime]System.Text.StringBuilder V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "Person"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance bool Person::PrintMembers([System.Runtime]System.Text.StringBuilder)
    IL_0025:  brfalse.s  IL_0030

    IL_0027:  ldloc.0
    IL_0028:  ldc.i4.s   32
    IL_002a:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_002f:  pop
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   125
    IL_0033:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_0038:  pop
    IL_0039:  ldloc.0
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  ret
  } // end of method Person::ToString

  .method family hidebysig newslot virtual 
          instance bool  PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    IL_0005:  ldarg.1
    IL_0006:  ldstr      "Name = "
    IL_000b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0010:  pop
    IL_0011:  ldarg.1
    IL_0012:  ldarg.0
    IL_0013:  call       instance string Person::get_Name()
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_001d:  pop
    IL_001e:  ldarg.1
    IL_001f:  ldstr      ", Age = "
    IL_0024:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0029:  pop
    IL_002a:  ldarg.1
    IL_002b:  ldarg.0
    IL_002c:  call       instance int32 Person::get_Age()
    IL_0031:  stloc.0
    IL_0032:  ldloca.s   V_0
    IL_0034:  constrained. [System.Runtime]System.Int32
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0044:  pop
    IL_0045:  ldc.i4.1
    IL_0046:  ret
  } // end of method Person::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Person left,
                              class Person right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Person::op_Equality(class Person,
                                                  class Person)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Person::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Person left,
                            class Person right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_0013

    IL_0004:  ldarg.0
    IL_0005:  brfalse.s  IL_0010

    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance bool Person::Equals(class Person)
    IL_000e:  br.s       IL_0011

    IL_0010:  ldc.i4.0
    IL_0011:  br.s       IL_0014

    IL_0013:  ldc.i4.1
    IL_0014:  ret
  } // end of method Person::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance [System.Runtime]System.Type Person::get_EqualityContract()
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      string Person::'<Name>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ldc.i4     0xa5555529
    IL_002c:  mul
    IL_002d:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      int32 Person::'<Age>k__BackingField'
    IL_0038:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_003d:  add
    IL_003e:  ret
  } // end of method Person::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  isinst     Person
    IL_0007:  callvirt   instance bool Person::Equals(class Person)
    IL_000c:  ret
  } // end of method Person::Equals

  .method public hidebysig newslot virtual 
          instance bool  Equals(class Person other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_004d

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_004a

    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance [System.Runtime]System.Type Person::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Person::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_004a

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      string Person::'<Name>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      string Person::'<Name>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0030:  brfalse.s  IL_004a

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      int32 Person::'<Age>k__BackingField'
    IL_003d:  ldarg.1
    IL_003e:  ldfld      int32 Person::'<Age>k__BackingField'
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0048:  br.s       IL_004b

    IL_004a:  ldc.i4.0
    IL_004b:  br.s       IL_004e

    IL_004d:  ldc.i4.1
    IL_004e:  ret
  } // end of method Person::Equals

  .method public hidebysig newslot virtual 
          instance class Person  '<Clone>$'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Person::.ctor(class Person)
    IL_0006:  ret
  } // end of method Person::'<Clone>$'

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor(class Person original) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Diagnostics.CodeAnalysis.SetsRequiredMembersAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  ldfld      string Person::'<Name>k__BackingField'
    IL_000e:  stfld      string Person::'<Name>k__BackingField'
    IL_0013:  ldarg.0
    IL_0014:  ldarg.1
    IL_0015:  ldfld      int32 Person::'<Age>k__BackingField'
    IL_001a:  stfld      int32 Person::'<Age>k__BackingField'
    IL_001f:  nop
    IL_0020:  ret
  } // end of method Person::.ctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string,
                                                                          bool) = ( 01 00 5F 43 6F 6E 73 74 72 75 63 74 6F 72 73 20   // .._Constructors 
                                                                                    6F 66 20 74 79 70 65 73 20 77 69 74 68 20 72 65   // of types with re
                                                                                    71 75 69 72 65 64 20 6D 65 6D 62 65 72 73 20 61   // quired members a
                                                                                    72 65 20 6E 6F 74 20 73 75 70 70 6F 72 74 65 64   // re not supported
                                                                                    20 69 6E 20 74 68 69 73 20 76 65 72 73 69 6F 6E   //  in this version
                                                                                    20 6F 66 20 79 6F 75 72 20 63 6F 6D 70 69 6C 65   //  of your compile
                                                                                    72 2E 01 00 00 )                                  // r....
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = ( 01 00 0F 52 65 71 75 69 72 65 64 4D 65 6D 62 65   // ...RequiredMembe
                                                                                                                              72 73 00 00 )                                     // rs..
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Person::.ctor

  .property instance [System.Runtime]System.Type
          EqualityContract()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance [System.Runtime]System.Type Person::get_EqualityContract()
  } // end of property Person::EqualityContract
  .property instance string Name()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.RequiredMemberAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance string Person::get_Name()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Person::set_Name(string)
  } // end of property Person::Name
  .property instance int32 Age()
  {
    .get instance int32 Person::get_Age()
    .set instance void Person::set_Age(int32)
  } // end of property Person::Age
} // end of class Person

.class private auto ansi beforefieldinit Tally
       extends [System.Runtime]System.Object
{
  .field public int32 Total
  .method public hidebysig specialname instance void 
          op_AdditionAssignment(int32 amount) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = ( 01 00 26 55 73 65 72 44 65 66 69 6E 65 64 43 6F   // ..&UserDefinedCo
                                                                                                                              6D 70 6F 75 6E 64 41 73 73 69 67 6E 6D 65 6E 74   // mpoundAssignment
                                                                                                                              4F 70 65 72 61 74 6F 72 73 00 00 )                // Operators..
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Tally::Total
    IL_0007:  ldarg.1
    IL_0008:  add
    IL_0009:  stfld      int32 Tally::Total
    IL_000e:  ret
  } // end of method Tally::op_AdditionAssignment

  .method public hidebysig specialname instance void 
          op_IncrementAssignment() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = ( 01 00 26 55 73 65 72 44 65 66 69 6E 65 64 43 6F   // ..&UserDefinedCo
                                                                                                                              6D 70 6F 75 6E 64 41 73 73 69 67 6E 6D 65 6E 74   // mpoundAssignment
                                                                                                                              4F 70 65 72 61 74 6F 72 73 00 00 )                // Operators..
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Tally::Total
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stfld      int32 Tally::Total
    IL_000e:  ret
  } // end of method Tally::op_IncrementAssignment

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Tally::.ctor

} // end of class Tally

.class private auto ansi beforefieldinit Bag`1<T>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>,
                  [System.Runtime]System.Collections.IEnumerable
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CollectionBuilderAttribute::.ctor([System.Runtime]System.Type,
                                                                                                          string) = ( 01 00 03 42 61 67 06 43 72 65 61 74 65 00 00 )    // ...Bag.Create..
  .field private !T[] '<items>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T[] items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      !0[] class Bag`1<!T>::'<items>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  nop
    IL_000e:  ret
  } // end of method Bag`1::.ctor

  .method public hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!T> 
          GetEnumerator() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class Bag`1<!T>::'<items>P'
    IL_0006:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::AsEnumerable<!T>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_000b:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    IL_0010:  ret
  } // end of method Bag`1::GetEnumerator

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.IEnumerator 
          System.Collections.IEnumerable.GetEnumerator() cil managed
  {
    .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Bag`1<!T>::GetEnumerator()
    IL_0006:  ret
  } // end of method Bag`1::System.Collections.IEnumerable.GetEnumerator

} // end of class Bag`1

.class private abstract auto ansi sealed beforefieldinit Bag
       extends [System.Runtime]System.Object
{
  .method public hidebysig static class Bag`1<!!T> 
          Create<T>([System.Runtime]System.ReadOnlySpan`1<!!T> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   items
    IL_0002:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<!!T>::ToArray()
    IL_0007:  newobj     instance void class Bag`1<!!T>::.ctor(!0[])
    IL_000c:  ret
  } // end of method Bag::Create

} // end of class Bag

.class private abstract auto ansi sealed beforefieldinit Startup
       extends [System.Runtime]System.Object
{
  .field public static bool Ran
  .method assembly hidebysig static void 
          Run() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ModuleInitializerAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  stsfld     bool Startup::Ran
    IL_0006:  ret
  } // end of method Startup::Run

} // end of class Startup

.class private abstract auto ansi sealed beforefieldinit TextExtensions
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi sealed nested public specialname '<G>$34505F560D9EACF86A87F3ED1F85E448'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
    .class abstract auto ansi sealed nested public specialname '<M>$823E3E3373FDF740140BB7F2C89E481B'
           extends [System.Runtime]System.Object
    {
      .method public hidebysig specialname static 
              void  '<Extension>$'(string text) cil managed
      {
        .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
        .maxstack  8
        IL_0000:  ret
      } // end of method '<M>$823E3E3373FDF740140BB7F2C89E481B'::'<Extension>$'

    } // end of class '<M>$823E3E3373FDF740140BB7F2C89E481B'

    .method public hidebysig specialname 
            instance int32  get_WordCount() cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionMarkerAttribute::.ctor(string) = ( 01 00 24 3C 4D 3E 24 38 32 33 45 33 45 33 33 37   // ..$<M>$823E3E337
                                                                                                                        33 46 44 46 37 34 30 31 34 30 42 42 37 46 32 43   // 3FDF740140BB7F2C
                                                                                                                        38 39 45 34 38 31 42 00 00 )                      // 89E481B..
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<G>$34505F560D9EACF86A87F3ED1F85E448'::get_WordCount

    .method public hidebysig instance string 
            Twice() cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionMarkerAttribute::.ctor(string) = ( 01 00 24 3C 4D 3E 24 38 32 33 45 33 45 33 33 37   // ..$<M>$823E3E337
                                                                                                                        33 46 44 46 37 34 30 31 34 30 42 42 37 46 32 43   // 3FDF740140BB7F2C
                                                                                                                        38 39 45 34 38 31 42 00 00 )                      // 89E481B..
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<G>$34505F560D9EACF86A87F3ED1F85E448'::Twice

    .method public hidebysig static string 
            Stars(int32 count) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionMarkerAttribute::.ctor(string) = ( 01 00 24 3C 4D 3E 24 38 32 33 45 33 45 33 33 37   // ..$<M>$823E3E337
                                                                                                                        33 46 44 46 37 34 30 31 34 30 42 42 37 46 32 43   // 3FDF740140BB7F2C
                                                                                                                        38 39 45 34 38 31 42 00 00 )                      // 89E481B..
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<G>$34505F560D9EACF86A87F3ED1F85E448'::Stars

    .property instance int32 WordCount()
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionMarkerAttribute::.ctor(string) = ( 01 00 24 3C 4D 3E 24 38 32 33 45 33 45 33 33 37   // ..$<M>$823E3E337
                                                                                                                        33 46 44 46 37 34 30 31 34 30 42 42 37 46 32 43   // 3FDF740140BB7F2C
                                                                                                                        38 39 45 34 38 31 42 00 00 )                      // 89E481B..
      .get instance int32 TextExtensions/'<G>$34505F560D9EACF86A87F3ED1F85E448'::get_WordCount()
    } // end of property '<G>$34505F560D9EACF86A87F3ED1F85E448'::WordCount
  } // end of class '<G>$34505F560D9EACF86A87F3ED1F85E448'

  .method public hidebysig static int32  get_WordCount(string text) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   32
    IL_0003:  ldc.i4.0
    IL_0004:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                [System.Runtime]System.StringSplitOptions)
    IL_0009:  ldlen
    IL_000a:  conv.i4
    IL_000b:  ret
  } // end of method TextExtensions::get_WordCount

  .method public hidebysig static string 
          Twice(string text) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0007:  ret
  } // end of method TextExtensions::Twice

  .method public hidebysig static string 
          Stars(int32 count) cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.s   42
    IL_0002:  ldarg.0
    IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_0008:  ret
  } // end of method TextExtensions::Stars

} // end of class TextExtensions

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=11'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 11
  } // end of class '__StaticArrayInitTypeSize=11'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12_Align=4'
         extends [System.Runtime]System.ValueType
  {
    .pack 4
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12_Align=4'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16_Align=8'
         extends [System.Runtime]System.ValueType
  {
    .pack 8
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16_Align=8'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '36E6B84447DAB2EACE47F6D8D48D5169C86194EF3299E34FE1D69956EAD2B0268' at I_000081D0
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_000081E0
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D4' at I_000081F0
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '8CA6EE1043DEFCFD05AA29DEE581CBC519E783E414A687D7C26AC6070D3F6DEE4' at I_00008200
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '9E5344DF3B3B230934955014FE9D1F87AE47F19DDB764DE99751CE79B0CDFEE6' at I_00008210
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' CE99AE045C8B2A2A8A58FD1A2120956E74E90322EEF45F7DFE1CA73EEFE655D4 at I_00008220
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=11' E3545DA458E9A7086A866DC305CCAA5758217A3AB9B94548474359E9DD021A1C at I_00008230
  .method assembly hidebysig static [System.Runtime]System.Span`1<!!TElement> 
          InlineArrayAsSpan<TBuffer,TElement>(!!TBuffer& buffer,
                                              int32 length) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<!!1>(!!0&,
                                                                                                                                          int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayAsSpan

  .method assembly hidebysig static !!TElement& 
          InlineArrayElementRef<TBuffer,TElement>(!!TBuffer& buffer,
                                                  int32 index) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&,
                                                                                               int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayElementRef

  .method assembly hidebysig static void 
          ThrowSwitchExpressionException(object unmatchedValue) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.SwitchExpressionException::.ctor(object)
    IL_0006:  throw
  } // end of method '<PrivateImplementationDetails>'::ThrowSwitchExpressionException

} // end of class '<PrivateImplementationDetails>'

.data cil I_000081D0 = bytearray (
                 00 00 00 00 00 00 F8 3F 00 00 00 00 00 00 04 40) // .......?.......@
.data cil I_000081E0 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_000081EC = int8[4]
.data cil I_000081F0 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_000081FC = int8[4]
.data cil I_00008200 = bytearray (
                 04 00 00 00 05 00 00 00 06 00 00 00) 
.data cil I_0000820C = int8[4]
.data cil I_00008210 = bytearray (
                 01 00 00 00 05 00 00 00 06 00 00 00 09 00 00 00) 
.data cil I_00008220 = bytearray (
                 03 00 00 00 04 00 00 00 05 00 00 00) 
.data cil I_0000822C = int8[4]
.data cil I_00008230 = bytearray (
                 68 C3 A9 6C 6C 6F 1B 5B 30 6D 00)                // h..llo.[0m.
