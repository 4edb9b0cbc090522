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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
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
    IL_0009:  beq.s      IL_0057

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_0055

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Id>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Id>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Id>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Id>j__TPar'>::Equals(!0,
                                                                                                                                 !0)
    IL_0024:  brfalse.s  IL_0055

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Tags>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Tags>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Tags>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Tags>j__TPar'>::Equals(!0,
                                                                                                                                   !0)
    IL_003c:  brfalse.s  IL_0055

    IL_003e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Inner>j__TPar'>::get_Default()
    IL_0043:  ldarg.0
    IL_0044:  ldfld      !2 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Inner>i__Field'
    IL_0049:  ldloc.0
    IL_004a:  ldfld      !2 class '<>f__AnonymousType0`3'<!'<Id>j__TPar',!'<Tags>j__TPar',!'<Inner>j__TPar'>::'<Inner>i__Field'
    IL_004f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Inner>j__TPar'>::Equals(!0,
                                                                                                                                    !0)
    IL_0054:  ret

    IL_0055:  ldc.i4.0
    IL_0056:  ret

    IL_0057:  ldc.i4.1
    IL_0058:  ret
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
    IL_0009:  beq.s      IL_003f

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_003d

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Score>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Score>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Score>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Score>j__TPar'>::Equals(!0,
                                                                                                                                    !0)
    IL_0024:  brfalse.s  IL_003d

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Missing>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Missing>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<Score>j__TPar',!'<Missing>j__TPar'>::'<Missing>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Missing>j__TPar'>::Equals(!0,
                                                                                                                                      !0)
    IL_003c:  ret

    IL_003d:  ldc.i4.0
    IL_003e:  ret

    IL_003f:  ldc.i4.1
    IL_0040:  ret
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
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_000d:  ret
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
    IL_000d:  ret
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
    IL_000d:  ret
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
      IL_0006:  ldarg.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      !0 class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_item
      IL_000d:  ret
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
      IL_0006:  brtrue.s   IL_0013

      IL_0008:  ldarg.0
      IL_0009:  ldc.i4.1
      IL_000a:  dup
      IL_000b:  stloc.0
      IL_000c:  stfld      bool class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_moveNextCalled
      IL_0011:  ldloc.0
      IL_0012:  ret

      IL_0013:  ldc.i4.0
      IL_0014:  ret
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
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000d:  ret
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
    IL_0012:  ret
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
    IL_0016:  brtrue.s   IL_001a

    IL_0018:  ldc.i4.m1
    IL_0019:  ret

    IL_001a:  ldc.i4.0
    IL_001b:  ret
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
    IL_0011:  brtrue.s   IL_0015

    IL_0013:  ldc.i4.m1
    IL_0014:  ret

    IL_0015:  ldc.i4.0
    IL_0016:  ret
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
      IL_0006:  ret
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
      IL_000d:  brfalse.s  IL_0012

      IL_000f:  ldc.i4.1
      IL_0010:  pop
      IL_0011:  ret

      IL_0012:  ldloc.0
      IL_0013:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
      IL_0018:  ret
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
      IL_0006:  ret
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
      IL_0011:  ret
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
      IL_000a:  brtrue.s   IL_000f

      IL_000c:  ldc.i4.1
      IL_000d:  pop
      IL_000e:  ret

      IL_000f:  ldloc.0
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
      IL_001a:  ret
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
      IL_0010:  brtrue.s   IL_0015

      IL_0012:  ldc.i4.1
      IL_0013:  pop
      IL_0014:  ret

      IL_0015:  ldloc.0
      IL_0016:  ldloc.1
      IL_0017:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                  !1)
      IL_001c:  box        [System.Runtime]System.ValueTuple`2<int32,string>
      IL_0021:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
      IL_0026:  ret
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
             class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>> V_8,
             class '<>f__AnonymousDelegate0`3'<int32,int32,int32> V_9,
             class '<>f__AnonymousDelegate1`2'<int32,int32> V_10,
             int32 V_11,
             [System.Runtime]System.FormattableString V_12,
             [System.Runtime]System.Threading.Lock V_13,
             class Ring V_14,
             [System.Runtime]System.Decimal V_15,
             [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64> V_16,
             int32 V_17,
             [System.Runtime]System.Span`1<string> V_18,
             [System.Collections]System.Collections.Generic.HashSet`1<char> V_19,
             [System.Runtime]System.CharEnumerator V_20,
             char V_21,
             [System.Collections]System.Collections.Generic.List`1<int32> V_22,
             int32[] V_23,
             [System.Runtime]System.Span`1<int32> V_24,
             [System.Runtime]System.Span`1<int32> V_25,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_26,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_27,
             int32[][] V_28,
             int32[] V_29,
             int32 V_30,
             int32[] V_31,
             int32 V_32,
             string V_33,
             int32 V_34,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_35,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_36,
             [System.Runtime]System.ReadOnlySpan`1<char> V_37,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_38,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_39,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_40,
             class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>> V_41,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_42,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_43,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_44,
             native int V_45,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_46,
             [System.Runtime]System.Threading.Lock/Scope V_47,
             int32 V_48,
             [System.Runtime]System.Span`1<string> V_49,
             [System.Runtime]System.Span`1<string> V_50,
             [System.Runtime]System.Span`1<string> V_51,
             class Scope V_52,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_53,
             method int32 *(int32) V_54,
             class Packet V_55,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_56,
             method int32 *(int32) V_57)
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
    IL_002f:  stloc.s    V_17
    IL_0031:  ldloc.s    V_17
    IL_0033:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<string>::.ctor(int32)
    IL_0038:  dup
    IL_0039:  ldloc.s    V_17
    IL_003b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::SetCount<string>([System.Collections]System.Collections.Generic.List`1<!!0>,
                                                                                                                                  int32)
    IL_0040:  dup
    IL_0041:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<string>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0046:  stloc.s    V_18
    IL_0048:  ldloca.s   V_18
    IL_004a:  ldc.i4.0
    IL_004b:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_0050:  ldstr      "a"
    IL_0055:  stind.ref
    IL_0056:  ldloca.s   V_18
    IL_0058:  ldc.i4.1
    IL_0059:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_005e:  ldstr      "b"
    IL_0063:  stind.ref
    IL_0064:  stloc.1
    IL_0065:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_006a:  dup
    IL_006b:  ldc.i4.0
    IL_006c:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0071:  dup
    IL_0072:  ldloc.0
    IL_0073:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_0078:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_007d:  dup
    IL_007e:  ldloc.0
    IL_007f:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Program/'<>c__DisplayClass0_0'::one
    IL_0084:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0089:  dup
    IL_008a:  ldc.i4.7
    IL_008b:  ldc.i4.2
    IL_008c:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_0091:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0096:  stloc.2
    IL_0097:  newobj     instance void [System.Collections]System.Collections.Generic.HashSet`1<char>::.ctor()
    IL_009c:  stloc.s    V_19
    IL_009e:  ldloc.s    V_19
    IL_00a0:  ldc.i4.s   97
    IL_00a2:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<char>::Add(!0)
    IL_00a7:  pop
    IL_00a8:  ldstr      "hello"
    IL_00ad:  call       instance [System.Runtime]System.CharEnumerator [System.Runtime]System.String::GetEnumerator()
    IL_00b2:  stloc.s    V_20
    .try
    {
      IL_00b4:  br.s       IL_00c9

      IL_00b6:  ldloc.s    V_20
      IL_00b8:  callvirt   instance char [System.Runtime]System.CharEnumerator::get_Current()
      IL_00bd:  stloc.s    V_21
      IL_00bf:  ldloc.s    V_19
      IL_00c1:  ldloc.s    V_21
      IL_00c3:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<char>::Add(!0)
      IL_00c8:  pop
      IL_00c9:  ldloc.s    V_20
      IL_00cb:  callvirt   instance bool [System.Runtime]System.CharEnumerator::MoveNext()
      IL_00d0:  brtrue.s   IL_00b6

      IL_00d2:  leave.s    IL_00e0

    }  // end .try
    finally
    {
      IL_00d4:  ldloc.s    V_20
      IL_00d6:  brfalse.s  IL_00df

      IL_00d8:  ldloc.s    V_20
      IL_00da:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_00df:  endfinally
    }  // end handler
    IL_00e0:  ldloc.s    V_19
    IL_00e2:  stloc.3
    IL_00e3:  ldloc.0
    IL_00e4:  ldloc.2
    IL_00e5:  stloc.s    V_22
    IL_00e7:  ldc.i4.0
    IL_00e8:  stloc.s    V_17
    IL_00ea:  ldc.i4.1
    IL_00eb:  ldloc.s    V_22
    IL_00ed:  callvirt   instance int32 [System.Collections]System.Collections.Generic.List`1<int32>::get_Count()
    IL_00f2:  add
    IL_00f3:  newarr     [System.Runtime]System.Int32
    IL_00f8:  stloc.s    V_23
    IL_00fa:  ldloc.s    V_22
    IL_00fc:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0101:  stloc.s    V_24
    IL_0103:  ldloca.s   V_24
    IL_0105:  ldloc.s    V_23
    IL_0107:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(!0[])
    IL_010c:  stloc.s    V_25
    IL_010e:  ldloca.s   V_25
    IL_0110:  ldloc.s    V_17
    IL_0112:  ldloca.s   V_24
    IL_0114:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
    IL_0119:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::Slice(int32,
                                                                                                                int32)
    IL_011e:  call       instance void [System.Runtime]System.Span`1<int32>::CopyTo([System.Runtime]System.Span`1<!0>)
    IL_0123:  ldloc.s    V_17
    IL_0125:  ldloca.s   V_24
    IL_0127:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
    IL_012c:  add
    IL_012d:  stloc.s    V_17
    IL_012f:  ldloc.s    V_23
    IL_0131:  ldloc.s    V_17
    IL_0133:  ldc.i4.s   9
    IL_0135:  stelem.i4
    IL_0136:  ldloc.s    V_23
    IL_0138:  stfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_013d:  ldloca.s   V_16
    IL_013f:  initobj    [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>
    IL_0145:  ldloca.s   V_16
    IL_0147:  ldc.i4.0
    IL_0148:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                   int32)
    IL_014d:  ldc.i4.1
    IL_014e:  conv.i8
    IL_014f:  stind.i8
    IL_0150:  ldloca.s   V_16
    IL_0152:  ldc.i4.1
    IL_0153:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                   int32)
    IL_0158:  ldc.i4.2
    IL_0159:  conv.i8
    IL_015a:  stind.i8
    IL_015b:  ldloca.s   V_16
    IL_015d:  ldc.i4.2
    IL_015e:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                   int32)
    IL_0163:  ldloc.0
    IL_0164:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_0169:  ldc.i4.0
    IL_016a:  ldelem.i4
    IL_016b:  conv.i8
    IL_016c:  stind.i8
    IL_016d:  ldloca.s   V_16
    IL_016f:  ldc.i4.3
    IL_0170:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                   int32)
    IL_0175:  ldloc.0
    IL_0176:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_017b:  dup
    IL_017c:  ldlen
    IL_017d:  conv.i4
    IL_017e:  ldc.i4.1
    IL_017f:  sub
    IL_0180:  ldelem.i4
    IL_0181:  conv.i8
    IL_0182:  stind.i8
    IL_0183:  ldloca.s   V_16
    IL_0185:  ldc.i4.4
    IL_0186:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int64>,int64>(!!0&,
                                                                                                                                                                                             int32)
    IL_018b:  stloc.s    V_4
    IL_018d:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '<PrivateImplementationDetails>'::'36E6B84447DAB2EACE47F6D8D48D5169C86194EF3299E34FE1D69956EAD2B0268'
    IL_0192:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<float64>([System.Runtime]System.RuntimeFieldHandle)
    IL_0197:  stloc.s    V_5
    IL_0199:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::'8CA6EE1043DEFCFD05AA29DEE581CBC519E783E414A687D7C26AC6070D3F6DEE4'
    IL_019e:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>([System.Runtime]System.RuntimeFieldHandle)
    IL_01a3:  call       class Bag`1<!!0> Bag::Create<int32>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_01a8:  stloc.s    V_6
    IL_01aa:  ldloca.s   V_26
    IL_01ac:  ldc.i4.5
    IL_01ad:  ldc.i4.6
    IL_01ae:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01b3:  ldloca.s   V_26
    IL_01b5:  ldloc.0
    IL_01b6:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Program/'<>c__DisplayClass0_0'::one
    IL_01bb:  call       !!0 [System.Linq]System.Linq.Enumerable::Single<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_01c0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01c5:  ldloca.s   V_26
    IL_01c7:  ldstr      " "
    IL_01cc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01d1:  ldloca.s   V_26
    IL_01d3:  ldloc.0
    IL_01d4:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_01d9:  callvirt   instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<int32>::get_Count()
    IL_01de:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01e3:  ldloca.s   V_26
    IL_01e5:  ldstr      " "
    IL_01ea:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01ef:  ldloca.s   V_26
    IL_01f1:  ldloc.0
    IL_01f2:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_01f7:  ldc.i4.2
    IL_01f8:  call       bool [System.Linq]System.Linq.Enumerable::Contains<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                   !!0)
    IL_01fd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0202:  ldloca.s   V_26
    IL_0204:  ldstr      " "
    IL_0209:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_020e:  ldloca.s   V_26
    IL_0210:  ldloc.1
    IL_0211:  ldc.i4.1
    IL_0212:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IList`1<string>::get_Item(int32)
    IL_0217:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_021c:  ldloca.s   V_26
    IL_021e:  ldstr      " "
    IL_0223:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0228:  ldloca.s   V_26
    IL_022a:  ldstr      ","
    IL_022f:  ldloc.2
    IL_0230:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0235:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_023a:  ldloca.s   V_26
    IL_023c:  ldstr      " "
    IL_0241:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0246:  ldloca.s   V_26
    IL_0248:  ldloc.3
    IL_0249:  callvirt   instance int32 [System.Collections]System.Collections.Generic.HashSet`1<char>::get_Count()
    IL_024e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0253:  ldloca.s   V_26
    IL_0255:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_025a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_025f:  ldloca.s   V_27
    IL_0261:  ldc.i4.5
    IL_0262:  ldc.i4.6
    IL_0263:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0268:  ldloca.s   V_27
    IL_026a:  ldloc.0
    IL_026b:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_0270:  ldlen
    IL_0271:  conv.i4
    IL_0272:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0277:  ldloca.s   V_27
    IL_0279:  ldstr      " "
    IL_027e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0283:  ldloca.s   V_27
    IL_0285:  ldloca.s   V_4
    IL_0287:  ldc.i4.3
    IL_0288:  call       instance !0& [System.Runtime]System.Span`1<int64>::get_Item(int32)
    IL_028d:  ldind.i8
    IL_028e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_0293:  ldloca.s   V_27
    IL_0295:  ldstr      " "
    IL_029a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_029f:  ldloca.s   V_27
    IL_02a1:  ldloca.s   V_5
    IL_02a3:  ldc.i4.1
    IL_02a4:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<float64>::get_Item(int32)
    IL_02a9:  ldind.r8
    IL_02aa:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0)
    IL_02af:  ldloca.s   V_27
    IL_02b1:  ldstr      " "
    IL_02b6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02bb:  ldloca.s   V_27
    IL_02bd:  ldloc.s    V_6
    IL_02bf:  call       int32 [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
    IL_02c4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_02c9:  ldloca.s   V_27
    IL_02cb:  ldstr      " "
    IL_02d0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02d5:  ldloca.s   V_27
    IL_02d7:  ldloc.0
    IL_02d8:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_02dd:  castclass  [System.Runtime]System.Collections.IList
    IL_02e2:  callvirt   instance bool [System.Runtime]System.Collections.IList::get_IsReadOnly()
    IL_02e7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_02ec:  ldloca.s   V_27
    IL_02ee:  ldstr      " "
    IL_02f3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02f8:  ldloca.s   V_27
    IL_02fa:  ldloc.0
    IL_02fb:  ldfld      [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass0_0'::few
    IL_0300:  call       !!0 [System.Linq]System.Linq.Enumerable::Last<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0305:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_030a:  ldloca.s   V_27
    IL_030c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0311:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0316:  ldloc.0
    IL_0317:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'()
    IL_031d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0322:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_0327:  ldloc.0
    IL_0328:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__1'()
    IL_032e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0333:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_0338:  ldc.i4.5
    IL_0339:  newarr     int32[]
    IL_033e:  dup
    IL_033f:  ldc.i4.0
    IL_0340:  call       !!0[] [System.Runtime]System.Array::Empty<int32>()
    IL_0345:  stelem.ref
    IL_0346:  dup
    IL_0347:  ldc.i4.1
    IL_0348:  ldc.i4.1
    IL_0349:  newarr     [System.Runtime]System.Int32
    IL_034e:  dup
    IL_034f:  ldc.i4.0
    IL_0350:  ldc.i4.1
    IL_0351:  stelem.i4
    IL_0352:  stelem.ref
    IL_0353:  dup
    IL_0354:  ldc.i4.2
    IL_0355:  ldc.i4.2
    IL_0356:  newarr     [System.Runtime]System.Int32
    IL_035b:  dup
    IL_035c:  ldc.i4.0
    IL_035d:  ldc.i4.1
    IL_035e:  stelem.i4
    IL_035f:  dup
    IL_0360:  ldc.i4.1
    IL_0361:  ldc.i4.2
    IL_0362:  stelem.i4
    IL_0363:  stelem.ref
    IL_0364:  dup
    IL_0365:  ldc.i4.3
    IL_0366:  ldc.i4.4
    IL_0367:  newarr     [System.Runtime]System.Int32
    IL_036c:  dup
    IL_036d:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::'9E5344DF3B3B230934955014FE9D1F87AE47F19DDB764DE99751CE79B0CDFEE6'
    IL_0372:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0377:  stelem.ref
    IL_0378:  dup
    IL_0379:  ldc.i4.4
    IL_037a:  ldc.i4.3
    IL_037b:  newarr     [System.Runtime]System.Int32
    IL_0380:  dup
    IL_0381:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::CE99AE045C8B2A2A8A58FD1A2120956E74E90322EEF45F7DFE1CA73EEFE655D4
    IL_0386:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_038b:  stelem.ref
    IL_038c:  stloc.s    V_28
    IL_038e:  ldc.i4.0
    IL_038f:  stloc.s    V_17
    IL_0391:  br         IL_0496

    IL_0396:  ldloc.s    V_28
    IL_0398:  ldloc.s    V_17
    IL_039a:  ldelem.ref
    IL_039b:  stloc.s    V_29
    IL_039d:  ldloc.s    V_29
    IL_039f:  brfalse    IL_0482

    IL_03a4:  ldloc.s    V_29
    IL_03a6:  ldlen
    IL_03a7:  conv.i4
    IL_03a8:  stloc.s    V_34
    IL_03aa:  ldloc.s    V_34
    IL_03ac:  brfalse.s  IL_0407

    IL_03ae:  ldloc.s    V_34
    IL_03b0:  ldc.i4.1
    IL_03b1:  bne.un.s   IL_03bb

    IL_03b3:  ldloc.s    V_29
    IL_03b5:  ldc.i4.0
    IL_03b6:  ldelem.i4
    IL_03b7:  stloc.s    V_30
    IL_03b9:  br.s       IL_0410

    IL_03bb:  ldloc.s    V_29
    IL_03bd:  ldc.i4.0
    IL_03be:  ldelem.i4
    IL_03bf:  stloc.s    V_30
    IL_03c1:  ldloc.s    V_30
    IL_03c3:  ldc.i4.1
    IL_03c4:  bne.un.s   IL_03f7

    IL_03c6:  ldloc.s    V_29
    IL_03c8:  ldc.i4.1
    IL_03c9:  ldc.i4.0
    IL_03ca:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                           bool)
    IL_03cf:  ldc.i4.1
    IL_03d0:  ldc.i4.1
    IL_03d1:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                           bool)
    IL_03d6:  newobj     instance void [System.Runtime]System.Range::.ctor([System.Runtime]System.Index,
                                                                           [System.Runtime]System.Index)
    IL_03db:  call       !!0[] [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetSubArray<int32>(!!0[],
                                                                                                                  [System.Runtime]System.Range)
    IL_03e0:  stloc.s    V_31
    IL_03e2:  ldloc.s    V_29
    IL_03e4:  ldloc.s    V_34
    IL_03e6:  ldc.i4.1
    IL_03e7:  sub
    IL_03e8:  ldelem.i4
    IL_03e9:  stloc.s    V_32
    IL_03eb:  ldloc.s    V_32
    IL_03ed:  ldc.i4.5
    IL_03ee:  bgt.s      IL_0439

    IL_03f0:  ldloc.s    V_34
    IL_03f2:  ldc.i4.2
    IL_03f3:  beq.s      IL_0450

    IL_03f5:  br.s       IL_0459

    IL_03f7:  ldloc.s    V_34
    IL_03f9:  ldc.i4.2
    IL_03fa:  beq.s      IL_0450

    IL_03fc:  ldloc.s    V_29
    IL_03fe:  ldloc.s    V_34
    IL_0400:  ldc.i4.1
    IL_0401:  sub
    IL_0402:  ldelem.i4
    IL_0403:  stloc.s    V_32
    IL_0405:  br.s       IL_0459

    IL_0407:  ldstr      "none"
    IL_040c:  stloc.s    V_33
    IL_040e:  br.s       IL_0489

    IL_0410:  ldloca.s   V_35
    IL_0412:  ldc.i4.5
    IL_0413:  ldc.i4.1
    IL_0414:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0419:  ldloca.s   V_35
    IL_041b:  ldstr      "just "
    IL_0420:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0425:  ldloca.s   V_35
    IL_0427:  ldloc.s    V_30
    IL_0429:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_042e:  ldloca.s   V_35
    IL_0430:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0435:  stloc.s    V_33
    IL_0437:  br.s       IL_0489

    IL_0439:  ldstr      "middle "
    IL_043e:  ldc.i4.s   43
    IL_0440:  ldloc.s    V_31
    IL_0442:  call       string [System.Runtime]System.String::Join<int32>(char,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0447:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_044c:  stloc.s    V_33
    IL_044e:  br.s       IL_0489

    IL_0450:  ldstr      "pair"
    IL_0455:  stloc.s    V_33
    IL_0457:  br.s       IL_0489

    IL_0459:  ldloca.s   V_36
    IL_045b:  ldc.i4.5
    IL_045c:  ldc.i4.1
    IL_045d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0462:  ldloca.s   V_36
    IL_0464:  ldstr      "ends "
    IL_0469:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_046e:  ldloca.s   V_36
    IL_0470:  ldloc.s    V_32
    IL_0472:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0477:  ldloca.s   V_36
    IL_0479:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_047e:  stloc.s    V_33
    IL_0480:  br.s       IL_0489

    IL_0482:  ldloc.s    V_29
    IL_0484:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
    IL_0489:  ldloc.s    V_33
    IL_048b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0490:  ldloc.s    V_17
    IL_0492:  ldc.i4.1
    IL_0493:  add
    IL_0494:  stloc.s    V_17
    IL_0496:  ldloc.s    V_17
    IL_0498:  ldloc.s    V_28
    IL_049a:  ldlen
    IL_049b:  conv.i4
    IL_049c:  blt        IL_0396

    IL_04a1:  ldloc.0
    IL_04a2:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_04a8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04ad:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_04b2:  ldloc.0
    IL_04b3:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__3'()
    IL_04b9:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04be:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_04c3:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_4'
    IL_04c8:  dup
    IL_04c9:  brtrue.s   IL_04e2

    IL_04cb:  pop
    IL_04cc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04d1:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_4'()
    IL_04d7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04dc:  dup
    IL_04dd:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_4'
    IL_04e2:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_04e7:  ldstr      "get"
    IL_04ec:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_04f1:  stloc.s    V_37
    IL_04f3:  ldloc.s    V_37
    IL_04f5:  ldstr      "put"
    IL_04fa:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_04ff:  call       bool [System.Memory]System.MemoryExtensions::SequenceEqual<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                          [System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_0504:  brtrue.s   IL_051b

    IL_0506:  ldloc.s    V_37
    IL_0508:  ldstr      "get"
    IL_050d:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0512:  call       bool [System.Memory]System.MemoryExtensions::SequenceEqual<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                          [System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_0517:  brtrue.s   IL_0520

    IL_0519:  br.s       IL_0525

    IL_051b:  ldc.i4.1
    IL_051c:  stloc.s    V_17
    IL_051e:  br.s       IL_0528

    IL_0520:  ldc.i4.2
    IL_0521:  stloc.s    V_17
    IL_0523:  br.s       IL_0528

    IL_0525:  ldc.i4.3
    IL_0526:  stloc.s    V_17
    IL_0528:  ldloc.s    V_17
    IL_052a:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_052f:  newobj     instance void Person::.ctor()
    IL_0534:  dup
    IL_0535:  ldstr      "  Ada "
    IL_053a:  callvirt   instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Person::set_Name(string)
    IL_053f:  dup
    IL_0540:  ldc.i4.s   36
    IL_0542:  callvirt   instance void Person::set_Age(int32)
    IL_0547:  stloc.s    V_7
    IL_0549:  ldnull
    IL_054a:  dup
    IL_054b:  brtrue.s   IL_0550

    IL_054d:  pop
    IL_054e:  br.s       IL_0556

    IL_0550:  ldc.i4.3
    IL_0551:  call       instance void Person::set_Age(int32)
    IL_0556:  ldloc.s    V_7
    IL_0558:  brfalse.s  IL_0569

    IL_055a:  ldloc.s    V_7
    IL_055c:  dup
    IL_055d:  callvirt   instance int32 Person::get_Age()
    IL_0562:  ldc.i4.1
    IL_0563:  add
    IL_0564:  callvirt   instance void Person::set_Age(int32)
    IL_0569:  ldloca.s   V_38
    IL_056b:  ldc.i4.4
    IL_056c:  ldc.i4.3
    IL_056d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0572:  ldloca.s   V_38
    IL_0574:  ldstr      "["
    IL_0579:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_057e:  ldloca.s   V_38
    IL_0580:  ldloc.s    V_7
    IL_0582:  callvirt   instance string Person::get_Name()
    IL_0587:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_058c:  ldloca.s   V_38
    IL_058e:  ldstr      "] "
    IL_0593:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0598:  ldloca.s   V_38
    IL_059a:  ldloc.s    V_7
    IL_059c:  callvirt   instance int32 Person::get_Age()
    IL_05a1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_05a6:  ldloca.s   V_38
    IL_05a8:  ldstr      " "
    IL_05ad:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05b2:  ldloca.s   V_38
    IL_05b4:  ldloc.s    V_7
    IL_05b6:  callvirt   instance class Person Person::'<Clone>$'()
    IL_05bb:  dup
    IL_05bc:  ldc.i4.1
    IL_05bd:  callvirt   instance void Person::set_Age(int32)
    IL_05c2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Person>(!!0)
    IL_05c7:  ldloca.s   V_38
    IL_05c9:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_05ce:  call       void [System.Console]System.Console::WriteLine(string)
    IL_05d3:  ldloca.s   V_39
    IL_05d5:  ldc.i4.3
    IL_05d6:  ldc.i4.4
    IL_05d7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_05dc:  ldloca.s   V_39
    IL_05de:  ldstr      "a b c"
    IL_05e3:  call       int32 TextExtensions::get_WordCount(string)
    IL_05e8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_05ed:  ldloca.s   V_39
    IL_05ef:  ldstr      " "
    IL_05f4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05f9:  ldloca.s   V_39
    IL_05fb:  ldstr      "xy"
    IL_0600:  call       string TextExtensions::Twice(string)
    IL_0605:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_060a:  ldloca.s   V_39
    IL_060c:  ldstr      " "
    IL_0611:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0616:  ldloca.s   V_39
    IL_0618:  ldc.i4.3
    IL_0619:  call       string TextExtensions::Stars(int32)
    IL_061e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0623:  ldloca.s   V_39
    IL_0625:  ldstr      " "
    IL_062a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_062f:  ldloca.s   V_39
    IL_0631:  ldstr      "List"
    IL_0636:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_063b:  ldloca.s   V_39
    IL_063d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0642:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0647:  newobj     instance void Tally::.ctor()
    IL_064c:  dup
    IL_064d:  ldc.i4.5
    IL_064e:  callvirt   instance void Tally::op_AdditionAssignment(int32)
    IL_0653:  dup
    IL_0654:  callvirt   instance void Tally::op_IncrementAssignment()
    IL_0659:  ldfld      int32 Tally::Total
    IL_065e:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0663:  ldc.i4.1
    IL_0664:  ldc.i4.1
    IL_0665:  newarr     [System.Runtime]System.String
    IL_066a:  dup
    IL_066b:  ldc.i4.0
    IL_066c:  ldstr      "x"
    IL_0671:  stelem.ref
    IL_0672:  ldc.r8     2.5
    IL_067b:  ldnull
    IL_067c:  newobj     instance void class '<>f__AnonymousType1`2'<float64,string>::.ctor(!0,
                                                                                            !1)
    IL_0681:  newobj     instance void class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::.ctor(!0,
                                                                                                                                          !1,
                                                                                                                                          !2)
    IL_0686:  stloc.s    V_8
    IL_0688:  ldloca.s   V_40
    IL_068a:  ldc.i4.2
    IL_068b:  ldc.i4.3
    IL_068c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0691:  ldloca.s   V_40
    IL_0693:  ldloc.s    V_8
    IL_0695:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>>(!!0)
    IL_069a:  ldloca.s   V_40
    IL_069c:  ldstr      " "
    IL_06a1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_06a6:  ldloca.s   V_40
    IL_06a8:  ldloc.s    V_8
    IL_06aa:  stloc.s    V_41
    IL_06ac:  ldc.i4.2
    IL_06ad:  ldloc.s    V_41
    IL_06af:  callvirt   instance !1 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Tags()
    IL_06b4:  ldloc.s    V_41
    IL_06b6:  callvirt   instance !2 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Inner()
    IL_06bb:  newobj     instance void class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::.ctor(!0,
                                                                                                                                          !1,
                                                                                                                                          !2)
    IL_06c0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>>(!!0)
    IL_06c5:  ldloca.s   V_40
    IL_06c7:  ldstr      " "
    IL_06cc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_06d1:  ldloca.s   V_40
    IL_06d3:  ldloc.s    V_8
    IL_06d5:  ldloc.s    V_8
    IL_06d7:  stloc.s    V_41
    IL_06d9:  ldloc.s    V_41
    IL_06db:  callvirt   instance !0 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Id()
    IL_06e0:  ldloc.s    V_41
    IL_06e2:  callvirt   instance !1 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Tags()
    IL_06e7:  ldloc.s    V_41
    IL_06e9:  callvirt   instance !2 class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::get_Inner()
    IL_06ee:  newobj     instance void class '<>f__AnonymousType0`3'<int32,string[],class '<>f__AnonymousType1`2'<float64,string>>::.ctor(!0,
                                                                                                                                          !1,
                                                                                                                                          !2)
    IL_06f3:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_06f8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_06fd:  ldloca.s   V_40
    IL_06ff:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0704:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0709:  ldsfld     class '<>f__AnonymousDelegate0`3'<int32,int32,int32> Program/'<>c'::'<>9__0_5'
    IL_070e:  dup
    IL_070f:  brtrue.s   IL_0728

    IL_0711:  pop
    IL_0712:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0717:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_5'(int32,
                                                                         int32)
    IL_071d:  newobj     instance void class '<>f__AnonymousDelegate0`3'<int32,int32,int32>::.ctor(object,
                                                                                                   native int)
    IL_0722:  dup
    IL_0723:  stsfld     class '<>f__AnonymousDelegate0`3'<int32,int32,int32> Program/'<>c'::'<>9__0_5'
    IL_0728:  stloc.s    V_9
    IL_072a:  ldsfld     class '<>f__AnonymousDelegate1`2'<int32,int32> Program/'<>c'::'<>9__0_6'
    IL_072f:  dup
    IL_0730:  brtrue.s   IL_0749

    IL_0732:  pop
    IL_0733:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0738:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_6'(int32[])
    IL_073e:  newobj     instance void class '<>f__AnonymousDelegate1`2'<int32,int32>::.ctor(object,
                                                                                             native int)
    IL_0743:  dup
    IL_0744:  stsfld     class '<>f__AnonymousDelegate1`2'<int32,int32> Program/'<>c'::'<>9__0_6'
    IL_0749:  stloc.s    V_10
    IL_074b:  ldsfld     class '<>F{00000001}`2'<int32,int32> Program/'<>c'::'<>9__0_7'
    IL_0750:  dup
    IL_0751:  brtrue.s   IL_076a

    IL_0753:  pop
    IL_0754:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0759:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_7'(int32&)
    IL_075f:  newobj     instance void class '<>F{00000001}`2'<int32,int32>::.ctor(object,
                                                                                   native int)
    IL_0764:  dup
    IL_0765:  stsfld     class '<>F{00000001}`2'<int32,int32> Program/'<>c'::'<>9__0_7'
    IL_076a:  ldc.i4.4
    IL_076b:  stloc.s    V_11
    IL_076d:  ldloca.s   V_11
    IL_076f:  callvirt   instance !1 class '<>F{00000001}`2'<int32,int32>::Invoke(!0&)
    IL_0774:  pop
    IL_0775:  ldloca.s   V_42
    IL_0777:  ldc.i4.4
    IL_0778:  ldc.i4.5
    IL_0779:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_077e:  ldloca.s   V_42
    IL_0780:  ldloc.s    V_9
    IL_0782:  ldc.i4.1
    IL_0783:  ldc.i4.2
    IL_0784:  callvirt   instance !2 class '<>f__AnonymousDelegate0`3'<int32,int32,int32>::Invoke(!0,
                                                                                                  !1)
    IL_0789:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_078e:  ldloca.s   V_42
    IL_0790:  ldstr      " "
    IL_0795:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_079a:  ldloca.s   V_42
    IL_079c:  ldloc.s    V_10
    IL_079e:  ldc.i4.3
    IL_079f:  newarr     [System.Runtime]System.Int32
    IL_07a4:  dup
    IL_07a5:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_07aa:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_07af:  callvirt   instance !1 class '<>f__AnonymousDelegate1`2'<int32,int32>::Invoke(!0[])
    IL_07b4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_07b9:  ldloca.s   V_42
    IL_07bb:  ldstr      " "
    IL_07c0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_07c5:  ldloca.s   V_42
    IL_07c7:  ldloc.s    V_11
    IL_07c9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_07ce:  ldloca.s   V_42
    IL_07d0:  ldstr      " "
    IL_07d5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_07da:  ldloca.s   V_42
    IL_07dc:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D4'
    IL_07e1:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>([System.Runtime]System.RuntimeFieldHandle)
    IL_07e6:  call       int32 Program::'<<Main>$>g__Total|0_11'([System.Runtime]System.ReadOnlySpan`1<int32>)
    IL_07eb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_07f0:  ldloca.s   V_42
    IL_07f2:  ldstr      " "
    IL_07f7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_07fc:  ldloca.s   V_42
    IL_07fe:  ldc.i4.2
    IL_07ff:  newarr     [System.Runtime]System.String
    IL_0804:  dup
    IL_0805:  ldc.i4.0
    IL_0806:  ldstr      "a"
    IL_080b:  stelem.ref
    IL_080c:  dup
    IL_080d:  ldc.i4.1
    IL_080e:  ldstr      "b"
    IL_0813:  stelem.ref
    IL_0814:  newobj     instance void class '<>z__ReadOnlyArray`1'<string>::.ctor(!0[])
    IL_0819:  call       int32 Program::'<<Main>$>g__Count|0_12'([System.Runtime]System.Collections.Generic.IEnumerable`1<string>)
    IL_081e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0823:  ldloca.s   V_42
    IL_0825:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_082a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_082f:  ldloca.s   V_43
    IL_0831:  ldc.i4.s   16
    IL_0833:  ldc.i4.2
    IL_0834:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0839:  ldloca.s   V_43
    IL_083b:  ldstr      "{\"n\": "
    IL_0840:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0845:  ldloca.s   V_43
    IL_0847:  ldloc.s    V_11
    IL_0849:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_084e:  ldloca.s   V_43
    IL_0850:  ldstr      ", \"s\": \""
    IL_0855:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_085a:  ldloca.s   V_43
    IL_085c:  ldloc.s    V_11
    IL_085e:  ldc.i4.1
    IL_085f:  add
    IL_0860:  ldstr      "doubled + 1"
    IL_0865:  call       string Program::'<<Main>$>g__Expression|0_13'(int32,
                                                                       string)
    IL_086a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_086f:  ldloca.s   V_43
    IL_0871:  ldstr      "\"}"
    IL_0876:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_087b:  ldloca.s   V_43
    IL_087d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0882:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0887:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_088c:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=11' '<PrivateImplementationDetails>'::E3545DA458E9A7086A866DC305CCAA5758217A3AB9B94548474359E9DD021A1C
    IL_0891:  ldc.i4.s   10
    IL_0893:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0898:  stloc.s    V_44
    IL_089a:  ldloca.s   V_44
    IL_089c:  ldc.i4.0
    IL_089d:  ldc.i4.6
    IL_089e:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::Slice(int32,
                                                                                                                                int32)
    IL_08a3:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_08a8:  ldc.i4.s   15
    IL_08aa:  stloc.s    V_17
    IL_08ac:  ldloca.s   V_17
    IL_08ae:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_08b3:  ldc.i4.3
    IL_08b4:  conv.i
    IL_08b5:  stloc.s    V_45
    IL_08b7:  ldloca.s   V_45
    IL_08b9:  call       instance string [System.Runtime]System.IntPtr::ToString()
    IL_08be:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_08c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_08c8:  ldstr      "{0,4:D2}|{1}"
    IL_08cd:  ldc.i4.2
    IL_08ce:  newarr     [System.Runtime]System.Object
    IL_08d3:  dup
    IL_08d4:  ldc.i4.0
    IL_08d5:  ldloc.s    V_11
    IL_08d7:  box        [System.Runtime]System.Int32
    IL_08dc:  stelem.ref
    IL_08dd:  dup
    IL_08de:  ldc.i4.1
    IL_08df:  ldloc.s    V_7
    IL_08e1:  callvirt   instance string Person::get_Name()
    IL_08e6:  stelem.ref
    IL_08e7:  call       [System.Runtime]System.FormattableString [System.Runtime]System.Runtime.CompilerServices.FormattableStringFactory::Create(string,
                                                                                                                                                   object[])
    IL_08ec:  stloc.s    V_12
    IL_08ee:  ldloca.s   V_46
    IL_08f0:  ldc.i4.3
    IL_08f1:  ldc.i4.4
    IL_08f2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_08f7:  ldloca.s   V_46
    IL_08f9:  ldloc.s    V_12
    IL_08fb:  callvirt   instance string [System.Runtime]System.FormattableString::get_Format()
    IL_0900:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0905:  ldloca.s   V_46
    IL_0907:  ldstr      " "
    IL_090c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0911:  ldloca.s   V_46
    IL_0913:  ldloc.s    V_12
    IL_0915:  callvirt   instance int32 [System.Runtime]System.FormattableString::get_ArgumentCount()
    IL_091a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_091f:  ldloca.s   V_46
    IL_0921:  ldstr      " "
    IL_0926:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_092b:  ldloca.s   V_46
    IL_092d:  ldloc.s    V_12
    IL_092f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.FormattableString>(!!0)
    IL_0934:  ldloca.s   V_46
    IL_0936:  ldstr      " "
    IL_093b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0940:  ldloca.s   V_46
    IL_0942:  ldloc.s    V_12
    IL_0944:  call       string [System.Runtime]System.FormattableString::Invariant([System.Runtime]System.FormattableString)
    IL_0949:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_094e:  ldloca.s   V_46
    IL_0950:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0955:  call       void [System.Console]System.Console::WriteLine(string)
    IL_095a:  ldstr      "four"
    IL_095f:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0964:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.ReadOnlySpan`1<char>,int32> Program/'<>c'::'<>9__0_8'
    IL_0969:  dup
    IL_096a:  brtrue.s   IL_0983

    IL_096c:  pop
    IL_096d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0972:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_8'([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_0978:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.ReadOnlySpan`1<char>,int32>::.ctor(object,
                                                                                                                               native int)
    IL_097d:  dup
    IL_097e:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.ReadOnlySpan`1<char>,int32> Program/'<>c'::'<>9__0_8'
    IL_0983:  call       int32 Program::'<<Main>$>g__Measure|0_14'<[System.Runtime]System.ReadOnlySpan`1<char>>(!!0,
                                                                                                                [System.Runtime]System.Func`2<!!0,int32>)
    IL_0988:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_098d:  ldsfld     bool Startup::Ran
    IL_0992:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0997:  newobj     instance void [System.Runtime]System.Threading.Lock::.ctor()
    IL_099c:  stloc.s    V_13
    IL_099e:  ldloc.s    V_13
    IL_09a0:  callvirt   instance [System.Runtime]System.Threading.Lock/Scope [System.Runtime]System.Threading.Lock::EnterScope()
    IL_09a5:  stloc.s    V_47
    .try
    {
      IL_09a7:  ldloc.s    V_13
      IL_09a9:  callvirt   instance bool [System.Runtime]System.Threading.Lock::get_IsHeldByCurrentThread()
      IL_09ae:  call       void [System.Console]System.Console::WriteLine(bool)
      IL_09b3:  leave.s    IL_09bd

    }  // end .try
    finally
    {
      IL_09b5:  ldloca.s   V_47
      IL_09b7:  call       instance void [System.Runtime]System.Threading.Lock/Scope::Dispose()
      IL_09bc:  endfinally
    }  // end handler
    IL_09bd:  ldloca.s   V_14
    IL_09bf:  initobj    Ring
    IL_09c5:  ldc.i4.0
    IL_09c6:  stloc.s    V_48
    IL_09c8:  br.s       IL_09eb

    IL_09ca:  ldloca.s   V_14
    IL_09cc:  ldc.i4.4
    IL_09cd:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<class Ring,string>(!!0&,
                                                                                                                                   int32)
    IL_09d2:  stloc.s    V_49
    IL_09d4:  ldloca.s   V_49
    IL_09d6:  ldloc.s    V_48
    IL_09d8:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_09dd:  ldloca.s   V_48
    IL_09df:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_09e4:  stind.ref
    IL_09e5:  ldloc.s    V_48
    IL_09e7:  ldc.i4.1
    IL_09e8:  add
    IL_09e9:  stloc.s    V_48
    IL_09eb:  ldloc.s    V_48
    IL_09ed:  ldc.i4.4
    IL_09ee:  blt.s      IL_09ca

    IL_09f0:  ldloca.s   V_14
    IL_09f2:  ldc.i4.4
    IL_09f3:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<class Ring,string>(!!0&,
                                                                                                                                   int32)
    IL_09f8:  stloc.s    V_51
    IL_09fa:  ldloca.s   V_51
    IL_09fc:  ldc.i4.1
    IL_09fd:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<string>::Slice(int32)
    IL_0a02:  stloc.s    V_50
    IL_0a04:  ldc.i4.0
    IL_0a05:  stloc.s    V_17
    IL_0a07:  br.s       IL_0a1e

    IL_0a09:  ldloca.s   V_50
    IL_0a0b:  ldloc.s    V_17
    IL_0a0d:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_0a12:  ldind.ref
    IL_0a13:  call       void [System.Console]System.Console::Write(string)
    IL_0a18:  ldloc.s    V_17
    IL_0a1a:  ldc.i4.1
    IL_0a1b:  add
    IL_0a1c:  stloc.s    V_17
    IL_0a1e:  ldloc.s    V_17
    IL_0a20:  ldloca.s   V_50
    IL_0a22:  call       instance int32 [System.Runtime]System.Span`1<string>::get_Length()
    IL_0a27:  blt.s      IL_0a09

    IL_0a29:  ldloca.s   V_52
    IL_0a2b:  ldstr      "inner"
    IL_0a30:  call       instance void Scope::.ctor(string)
    .try
    {
      IL_0a35:  ldstr      " body"
      IL_0a3a:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0a3f:  leave.s    IL_0a49

    }  // end .try
    finally
    {
      IL_0a41:  ldloca.s   V_52
      IL_0a43:  call       instance void Scope::Dispose()
      IL_0a48:  endfinally
    }  // end handler
    IL_0a49:  ldloc.2
    IL_0a4a:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_0a4f:  stloc.s    V_24
    IL_0a51:  ldloca.s   V_24
    IL_0a53:  ldc.i4.2
    IL_0a54:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0a59:  ldc.i4.s   77
    IL_0a5b:  stind.i4
    IL_0a5c:  ldloc.2
    IL_0a5d:  ldloc.2
    IL_0a5e:  stloc.s    V_22
    IL_0a60:  ldloc.2
    IL_0a61:  ldc.i4.1
    IL_0a62:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0a67:  stloc.s    V_17
    IL_0a69:  ldloc.2
    IL_0a6a:  ldc.i4.0
    IL_0a6b:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_0a70:  stloc.s    V_34
    IL_0a72:  ldc.i4.0
    IL_0a73:  ldloc.s    V_17
    IL_0a75:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::set_Item(int32,
                                                                                                              !0)
    IL_0a7a:  ldloc.s    V_22
    IL_0a7c:  ldc.i4.1
    IL_0a7d:  ldloc.s    V_34
    IL_0a7f:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::set_Item(int32,
                                                                                                              !0)
    IL_0a84:  ldc.i4.s   32
    IL_0a86:  ldloc.2
    IL_0a87:  call       string [System.Runtime]System.String::Join<int32>(char,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0a8c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0a91:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_9'
    IL_0a96:  dup
    IL_0a97:  brtrue.s   IL_0ab0

    IL_0a99:  pop
    IL_0a9a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a9f:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_9'()
    IL_0aa5:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0aaa:  dup
    IL_0aab:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_9'
    IL_0ab0:  call       void Program::'<<Main>$>g__Attempt|0_15'([System.Runtime]System.Action)
    IL_0ab5:  ldc.i4     0x7fffffff
    IL_0aba:  newobj     instance void Meters::.ctor(int32)
    IL_0abf:  ldc.i4.1
    IL_0ac0:  newobj     instance void Meters::.ctor(int32)
    IL_0ac5:  call       class Meters Meters::op_Addition(class Meters,
                                                          class Meters)
    IL_0aca:  box        Meters
    IL_0acf:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0ad4:  ldloca.s   V_15
    IL_0ad6:  ldc.i4     0x7cf
    IL_0adb:  ldc.i4.0
    IL_0adc:  ldc.i4.0
    IL_0add:  ldc.i4.0
    IL_0ade:  ldc.i4.2
    IL_0adf:  call       instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_0ae4:  ldloc.s    V_15
    IL_0ae6:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Increment([System.Runtime]System.Decimal)
    IL_0aeb:  stloc.s    V_15
    IL_0aed:  ldloca.s   V_53
    IL_0aef:  ldc.i4.5
    IL_0af0:  ldc.i4.6
    IL_0af1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0af6:  ldloca.s   V_53
    IL_0af8:  ldloc.s    V_15
    IL_0afa:  ldc.i4.3
    IL_0afb:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0b00:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Multiply([System.Runtime]System.Decimal,
                                                                                                    [System.Runtime]System.Decimal)
    IL_0b05:  ldstr      "C"
    IL_0b0a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0,
                                                                                                                                                                         string)
    IL_0b0f:  ldloca.s   V_53
    IL_0b11:  ldstr      " "
    IL_0b16:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0b1b:  ldloca.s   V_53
    IL_0b1d:  ldloc.s    V_15
    IL_0b1f:  ldc.i4.7
    IL_0b20:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0b25:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                    [System.Runtime]System.Decimal)
    IL_0b2a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_0b2f:  ldloca.s   V_53
    IL_0b31:  ldstr      " "
    IL_0b36:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0b3b:  ldloca.s   V_53
    IL_0b3d:  ldloc.s    V_15
    IL_0b3f:  call       int32 [System.Runtime]System.Decimal::op_Explicit([System.Runtime]System.Decimal)
    IL_0b44:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0b49:  ldloca.s   V_53
    IL_0b4b:  ldstr      " "
    IL_0b50:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0b55:  ldloca.s   V_53
    IL_0b57:  ldloc.s    V_15
    IL_0b59:  ldc.i4.2
    IL_0b5a:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0b5f:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Modulus([System.Runtime]System.Decimal,
                                                                                                   [System.Runtime]System.Decimal)
    IL_0b64:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_0b69:  ldloca.s   V_53
    IL_0b6b:  ldstr      " "
    IL_0b70:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0b75:  ldloca.s   V_53
    IL_0b77:  ldloc.s    V_15
    IL_0b79:  ldc.i4.3
    IL_0b7a:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0b7f:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                    [System.Runtime]System.Decimal)
    IL_0b84:  ldc.i4.2
    IL_0b85:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::Round([System.Runtime]System.Decimal,
                                                                                              int32)
    IL_0b8a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_0b8f:  ldloca.s   V_53
    IL_0b91:  ldstr      " "
    IL_0b96:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0b9b:  ldloca.s   V_53
    IL_0b9d:  ldloc.s    V_15
    IL_0b9f:  ldc.i4.s   20
    IL_0ba1:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
    IL_0ba6:  call       bool [System.Runtime]System.Decimal::op_GreaterThan([System.Runtime]System.Decimal,
                                                                             [System.Runtime]System.Decimal)
    IL_0bab:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0bb0:  ldloca.s   V_53
    IL_0bb2:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0bb7:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0bbc:  ldftn      int32 Program::'<<Main>$>g__Square|0_10'(int32)
    IL_0bc2:  stloc.s    V_54
    IL_0bc4:  ldloca.s   V_55
    IL_0bc6:  initobj    Packet
    IL_0bcc:  ldloca.s   V_55
    IL_0bce:  ldflda     class Packet/'<Bytes>e__FixedBuffer' Packet::Bytes
    IL_0bd3:  ldflda     uint8 Packet/'<Bytes>e__FixedBuffer'::FixedElementField
    IL_0bd8:  ldc.i4.3
    IL_0bd9:  add
    IL_0bda:  ldc.i4.7
    IL_0bdb:  stind.i1
    IL_0bdc:  ldloca.s   V_56
    IL_0bde:  ldc.i4.3
    IL_0bdf:  ldc.i4.4
    IL_0be0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0be5:  ldloca.s   V_56
    IL_0be7:  ldloc.s    V_54
    IL_0be9:  stloc.s    V_57
    IL_0beb:  ldc.i4.s   9
    IL_0bed:  ldloc.s    V_57
    IL_0bef:  calli      int32(int32)
    IL_0bf4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0bf9:  ldloca.s   V_56
    IL_0bfb:  ldstr      " "
    IL_0c00:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0c05:  ldloca.s   V_56
    IL_0c07:  ldloca.s   V_55
    IL_0c09:  ldflda     class Packet/'<Bytes>e__FixedBuffer' Packet::Bytes
    IL_0c0e:  ldflda     uint8 Packet/'<Bytes>e__FixedBuffer'::FixedElementField
    IL_0c13:  ldc.i4.3
    IL_0c14:  add
    IL_0c15:  ldind.u1
    IL_0c16:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    IL_0c1b:  ldloca.s   V_56
    IL_0c1d:  ldstr      " "
    IL_0c22:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0c27:  ldloca.s   V_56
    IL_0c29:  sizeof     Packet
    IL_0c2f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0c34:  ldloca.s   V_56
    IL_0c36:  ldstr      " "
    IL_0c3b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0c40:  ldloca.s   V_56
    IL_0c42:  sizeof     Meters
    IL_0c48:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0c4d:  ldloca.s   V_56
    IL_0c4f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0c54:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0c59:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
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
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0006:  leave.s    IL_002b

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_000f:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0014:  ldstr      ": "
      IL_0019:  ldloc.0
      IL_001a:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_001f:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0024:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0029:  leave.s    IL_002b

    }  // end handler
    IL_002b:  ret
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
    IL_0015:  ret
  } // end of method Scope::Dispose

} // end of class Scope

.class private sequential ansi sealed beforefieldinit Meters
       extends [System.Runtime]System.ValueType
       implements [System.Runtime]System.IEquatable`1<class Meters>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly int32 '<Value>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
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
    IL_0006:  brfalse.s  IL_0015

    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  unbox.any  Meters
    IL_000f:  call       instance bool Meters::Equals(class Meters)
    IL_0014:  ret

    IL_0015:  ldc.i4.0
    IL_0016:  ret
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
  .field private int32 '<Age>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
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
    IL_0002:  beq.s      IL_0011

    IL_0004:  ldarg.0
    IL_0005:  brfalse.s  IL_000f

    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance bool Person::Equals(class Person)
    IL_000e:  ret

    IL_000f:  ldc.i4.0
    IL_0010:  ret

    IL_0011:  ldc.i4.1
    IL_0012:  ret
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
    IL_0002:  beq.s      IL_004b

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_0049

    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance [System.Runtime]System.Type Person::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Person::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_0049

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      string Person::'<Name>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      string Person::'<Name>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0030:  brfalse.s  IL_0049

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      int32 Person::'<Age>k__BackingField'
    IL_003d:  ldarg.1
    IL_003e:  ldfld      int32 Person::'<Age>k__BackingField'
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0048:  ret

    IL_0049:  ldc.i4.0
    IL_004a:  ret

    IL_004b:  ldc.i4.1
    IL_004c:  ret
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
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  ldfld      string Person::'<Name>k__BackingField'
    IL_000d:  stfld      string Person::'<Name>k__BackingField'
    IL_0012:  ldarg.0
    IL_0013:  ldarg.1
    IL_0014:  ldfld      int32 Person::'<Age>k__BackingField'
    IL_0019:  stfld      int32 Person::'<Age>k__BackingField'
    IL_001e:  ret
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
    IL_0006:  ret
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
    IL_0006:  ret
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
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T[] items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      !0[] class Bag`1<!T>::'<items>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '36E6B84447DAB2EACE47F6D8D48D5169C86194EF3299E34FE1D69956EAD2B0268' at I_00007FF8
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_00008008
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D4' at I_00008018
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '8CA6EE1043DEFCFD05AA29DEE581CBC519E783E414A687D7C26AC6070D3F6DEE4' at I_00008028
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '9E5344DF3B3B230934955014FE9D1F87AE47F19DDB764DE99751CE79B0CDFEE6' at I_00008038
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' CE99AE045C8B2A2A8A58FD1A2120956E74E90322EEF45F7DFE1CA73EEFE655D4 at I_00008048
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=11' E3545DA458E9A7086A866DC305CCAA5758217A3AB9B94548474359E9DD021A1C at I_00008058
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

.data cil I_00007FF8 = bytearray (
                 00 00 00 00 00 00 F8 3F 00 00 00 00 00 00 04 40) // .......?.......@
.data cil I_00008008 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_00008014 = int8[4]
.data cil I_00008018 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_00008024 = int8[4]
.data cil I_00008028 = bytearray (
                 04 00 00 00 05 00 00 00 06 00 00 00) 
.data cil I_00008034 = int8[4]
.data cil I_00008038 = bytearray (
                 01 00 00 00 05 00 00 00 06 00 00 00 09 00 00 00) 
.data cil I_00008048 = bytearray (
                 03 00 00 00 04 00 00 00 05 00 00 00) 
.data cil I_00008054 = int8[4]
.data cil I_00008058 = bytearray (
                 68 C3 A9 6C 6C 6F 1B 5B 30 6D 00)                // h..llo.[0m.
