// Generated from linq-report.cs. Do not edit.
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
.assembly 'linq-report'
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
.module 'linq-report.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi sealed beforefieldinit '<>f__AnonymousType0`2'<'<sale>j__TPar','<customer>j__TPar'>
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerDisplayAttribute::.ctor(string) = ( 01 00 29 5C 7B 20 73 61 6C 65 20 3D 20 7B 73 61   // ..)\{ sale = {sa
                                                                                                       6C 65 7D 2C 20 63 75 73 74 6F 6D 65 72 20 3D 20   // le}, customer = 
                                                                                                       7B 63 75 73 74 6F 6D 65 72 7D 20 7D 01 00 54 0E   // {customer} }..T.
                                                                                                       04 54 79 70 65 10 3C 41 6E 6F 6E 79 6D 6F 75 73   // .Type.<Anonymous
                                                                                                       20 54 79 70 65 3E )                               //  Type>
  .field private initonly !'<sale>j__TPar' '<sale>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly !'<customer>j__TPar' '<customer>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname instance !'<sale>j__TPar' 
          get_sale() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<sale>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType0`2'::get_sale

  .method public hidebysig specialname instance !'<customer>j__TPar' 
          get_customer() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<customer>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType0`2'::get_customer

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!'<sale>j__TPar' sale,
                               !'<customer>j__TPar' customer) cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<sale>i__Field'
    IL_000d:  ldarg.0
    IL_000e:  ldarg.2
    IL_000f:  stfld      !1 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<customer>i__Field'
    IL_0014:  ret
  } // end of method '<>f__AnonymousType0`2'::.ctor

  .method public hidebysig virtual instance bool 
          Equals(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'> V_0)
    IL_0000:  ldarg.1
    IL_0001:  isinst     class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  beq.s      IL_0041

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_003e

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<sale>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<sale>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<sale>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<sale>j__TPar'>::Equals(!0,
                                                                                                                                   !0)
    IL_0024:  brfalse.s  IL_003e

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<customer>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<customer>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<customer>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<customer>j__TPar'>::Equals(!0,
                                                                                                                                       !0)
    IL_003c:  br.s       IL_003f

    IL_003e:  ldc.i4.0
    IL_003f:  br.s       IL_0042

    IL_0041:  ldc.i4.1
    IL_0042:  ret
  } // end of method '<>f__AnonymousType0`2'::Equals

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldc.i4     0x227a45f9
    IL_0005:  ldc.i4     0xa5555529
    IL_000a:  mul
    IL_000b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<sale>j__TPar'>::get_Default()
    IL_0010:  ldarg.0
    IL_0011:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<sale>i__Field'
    IL_0016:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<sale>j__TPar'>::GetHashCode(!0)
    IL_001b:  add
    IL_001c:  ldc.i4     0xa5555529
    IL_0021:  mul
    IL_0022:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<customer>j__TPar'>::get_Default()
    IL_0027:  ldarg.0
    IL_0028:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<customer>i__Field'
    IL_002d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<customer>j__TPar'>::GetHashCode(!0)
    IL_0032:  add
    IL_0033:  ret
  } // end of method '<>f__AnonymousType0`2'::GetHashCode

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  7
    .locals init (!'<sale>j__TPar' V_0,
             !'<customer>j__TPar' V_1)
    IL_0000:  ldnull
    IL_0001:  ldstr      "{{ sale = {0}, customer = {1} }}"
    IL_0006:  ldc.i4.2
    IL_0007:  newarr     [System.Runtime]System.Object
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<sale>i__Field'
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_0
    IL_0017:  dup
    IL_0018:  ldobj      !'<sale>j__TPar'
    IL_001d:  box        !'<sale>j__TPar'
    IL_0022:  brtrue.s   IL_0028

    IL_0024:  pop
    IL_0025:  ldnull
    IL_0026:  br.s       IL_0033

    IL_0028:  constrained. !'<sale>j__TPar'
    IL_002e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldarg.0
    IL_0037:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<sale>j__TPar',!'<customer>j__TPar'>::'<customer>i__Field'
    IL_003c:  stloc.1
    IL_003d:  ldloca.s   V_1
    IL_003f:  dup
    IL_0040:  ldobj      !'<customer>j__TPar'
    IL_0045:  box        !'<customer>j__TPar'
    IL_004a:  brtrue.s   IL_0050

    IL_004c:  pop
    IL_004d:  ldnull
    IL_004e:  br.s       IL_005b

    IL_0050:  constrained. !'<customer>j__TPar'
    IL_0056:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_005b:  stelem.ref
    IL_005c:  call       string [System.Runtime]System.String::Format([System.Runtime]System.IFormatProvider,
                                                                      string,
                                                                      object[])
    IL_0061:  ret
  } // end of method '<>f__AnonymousType0`2'::ToString

  .property instance !'<sale>j__TPar' sale()
  {
    .get instance !'<sale>j__TPar' '<>f__AnonymousType0`2'::get_sale()
  } // end of property '<>f__AnonymousType0`2'::sale
  .property instance !'<customer>j__TPar'
          customer()
  {
    .get instance !'<customer>j__TPar' '<>f__AnonymousType0`2'::get_customer()
  } // end of property '<>f__AnonymousType0`2'::customer
} // end of class '<>f__AnonymousType0`2'

.class private auto ansi sealed beforefieldinit '<>f__AnonymousType1`2'<'<<>h__TransparentIdentifier0>j__TPar','<taxed>j__TPar'>
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerDisplayAttribute::.ctor(string) = ( 01 00 51 5C 7B 20 3C 3E 68 5F 5F 54 72 61 6E 73   // ..Q\{ <>h__Trans
                                                                                                       70 61 72 65 6E 74 49 64 65 6E 74 69 66 69 65 72   // parentIdentifier
                                                                                                       30 20 3D 20 7B 3C 3E 68 5F 5F 54 72 61 6E 73 70   // 0 = {<>h__Transp
                                                                                                       61 72 65 6E 74 49 64 65 6E 74 69 66 69 65 72 30   // arentIdentifier0
                                                                                                       7D 2C 20 74 61 78 65 64 20 3D 20 7B 74 61 78 65   // }, taxed = {taxe
                                                                                                       64 7D 20 7D 01 00 54 0E 04 54 79 70 65 10 3C 41   // d} }..T..Type.<A
                                                                                                       6E 6F 6E 79 6D 6F 75 73 20 54 79 70 65 3E )       // nonymous Type>
  .field private initonly !'<<>h__TransparentIdentifier0>j__TPar' '<<>h__TransparentIdentifier0>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly !'<taxed>j__TPar' '<taxed>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname instance !'<<>h__TransparentIdentifier0>j__TPar' 
          'get_<>h__TransparentIdentifier0'() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<<>h__TransparentIdentifier0>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType1`2'::'get_<>h__TransparentIdentifier0'

  .method public hidebysig specialname instance !'<taxed>j__TPar' 
          get_taxed() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<taxed>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType1`2'::get_taxed

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!'<<>h__TransparentIdentifier0>j__TPar' '<>h__TransparentIdentifier0',
                               !'<taxed>j__TPar' taxed) cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<<>h__TransparentIdentifier0>i__Field'
    IL_000d:  ldarg.0
    IL_000e:  ldarg.2
    IL_000f:  stfld      !1 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<taxed>i__Field'
    IL_0014:  ret
  } // end of method '<>f__AnonymousType1`2'::.ctor

  .method public hidebysig virtual instance bool 
          Equals(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'> V_0)
    IL_0000:  ldarg.1
    IL_0001:  isinst     class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  beq.s      IL_0041

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_003e

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<<>h__TransparentIdentifier0>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<<>h__TransparentIdentifier0>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<<>h__TransparentIdentifier0>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<<>h__TransparentIdentifier0>j__TPar'>::Equals(!0,
                                                                                                                                                          !0)
    IL_0024:  brfalse.s  IL_003e

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<taxed>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<taxed>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<taxed>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<taxed>j__TPar'>::Equals(!0,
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
    IL_0000:  ldc.i4     0xff3451b1
    IL_0005:  ldc.i4     0xa5555529
    IL_000a:  mul
    IL_000b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<<>h__TransparentIdentifier0>j__TPar'>::get_Default()
    IL_0010:  ldarg.0
    IL_0011:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<<>h__TransparentIdentifier0>i__Field'
    IL_0016:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<<>h__TransparentIdentifier0>j__TPar'>::GetHashCode(!0)
    IL_001b:  add
    IL_001c:  ldc.i4     0xa5555529
    IL_0021:  mul
    IL_0022:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<taxed>j__TPar'>::get_Default()
    IL_0027:  ldarg.0
    IL_0028:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<taxed>i__Field'
    IL_002d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<taxed>j__TPar'>::GetHashCode(!0)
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
    .locals init (!'<<>h__TransparentIdentifier0>j__TPar' V_0,
             !'<taxed>j__TPar' V_1)
    IL_0000:  ldnull
    IL_0001:  ldstr      "{{ <>h__TransparentIdentifier0 = {0}, taxed = {1} }}"
    IL_0006:  ldc.i4.2
    IL_0007:  newarr     [System.Runtime]System.Object
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      !0 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<<>h__TransparentIdentifier0>i__Field'
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_0
    IL_0017:  dup
    IL_0018:  ldobj      !'<<>h__TransparentIdentifier0>j__TPar'
    IL_001d:  box        !'<<>h__TransparentIdentifier0>j__TPar'
    IL_0022:  brtrue.s   IL_0028

    IL_0024:  pop
    IL_0025:  ldnull
    IL_0026:  br.s       IL_0033

    IL_0028:  constrained. !'<<>h__TransparentIdentifier0>j__TPar'
    IL_002e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldarg.0
    IL_0037:  ldfld      !1 class '<>f__AnonymousType1`2'<!'<<>h__TransparentIdentifier0>j__TPar',!'<taxed>j__TPar'>::'<taxed>i__Field'
    IL_003c:  stloc.1
    IL_003d:  ldloca.s   V_1
    IL_003f:  dup
    IL_0040:  ldobj      !'<taxed>j__TPar'
    IL_0045:  box        !'<taxed>j__TPar'
    IL_004a:  brtrue.s   IL_0050

    IL_004c:  pop
    IL_004d:  ldnull
    IL_004e:  br.s       IL_005b

    IL_0050:  constrained. !'<taxed>j__TPar'
    IL_0056:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_005b:  stelem.ref
    IL_005c:  call       string [System.Runtime]System.String::Format([System.Runtime]System.IFormatProvider,
                                                                      string,
                                                                      object[])
    IL_0061:  ret
  } // end of method '<>f__AnonymousType1`2'::ToString

  .property instance !'<<>h__TransparentIdentifier0>j__TPar'
          '<>h__TransparentIdentifier0'()
  {
    .get instance !'<<>h__TransparentIdentifier0>j__TPar' '<>f__AnonymousType1`2'::'get_<>h__TransparentIdentifier0'()
  } // end of property '<>f__AnonymousType1`2'::'<>h__TransparentIdentifier0'
  .property instance !'<taxed>j__TPar' taxed()
  {
    .get instance !'<taxed>j__TPar' '<>f__AnonymousType1`2'::get_taxed()
  } // end of property '<>f__AnonymousType1`2'::taxed
} // end of class '<>f__AnonymousType1`2'

.class private auto ansi sealed beforefieldinit '<>f__AnonymousType2`2'<'<City>j__TPar','<Product>j__TPar'>
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerDisplayAttribute::.ctor(string) = ( 01 00 27 5C 7B 20 43 69 74 79 20 3D 20 7B 43 69   // ..'\{ City = {Ci
                                                                                                       74 79 7D 2C 20 50 72 6F 64 75 63 74 20 3D 20 7B   // ty}, Product = {
                                                                                                       50 72 6F 64 75 63 74 7D 20 7D 01 00 54 0E 04 54   // Product} }..T..T
                                                                                                       79 70 65 10 3C 41 6E 6F 6E 79 6D 6F 75 73 20 54   // ype.<Anonymous T
                                                                                                       79 70 65 3E )                                     // ype>
  .field private initonly !'<City>j__TPar' '<City>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly !'<Product>j__TPar' '<Product>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname instance !'<City>j__TPar' 
          get_City() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<City>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType2`2'::get_City

  .method public hidebysig specialname instance !'<Product>j__TPar' 
          get_Product() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !1 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<Product>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType2`2'::get_Product

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!'<City>j__TPar' City,
                               !'<Product>j__TPar' Product) cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<City>i__Field'
    IL_000d:  ldarg.0
    IL_000e:  ldarg.2
    IL_000f:  stfld      !1 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<Product>i__Field'
    IL_0014:  ret
  } // end of method '<>f__AnonymousType2`2'::.ctor

  .method public hidebysig virtual instance bool 
          Equals(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'> V_0)
    IL_0000:  ldarg.1
    IL_0001:  isinst     class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  beq.s      IL_0041

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_003e

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<City>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<City>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<City>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<City>j__TPar'>::Equals(!0,
                                                                                                                                   !0)
    IL_0024:  brfalse.s  IL_003e

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Product>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<Product>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<Product>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Product>j__TPar'>::Equals(!0,
                                                                                                                                      !0)
    IL_003c:  br.s       IL_003f

    IL_003e:  ldc.i4.0
    IL_003f:  br.s       IL_0042

    IL_0041:  ldc.i4.1
    IL_0042:  ret
  } // end of method '<>f__AnonymousType2`2'::Equals

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldc.i4     0x60716efc
    IL_0005:  ldc.i4     0xa5555529
    IL_000a:  mul
    IL_000b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<City>j__TPar'>::get_Default()
    IL_0010:  ldarg.0
    IL_0011:  ldfld      !0 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<City>i__Field'
    IL_0016:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<City>j__TPar'>::GetHashCode(!0)
    IL_001b:  add
    IL_001c:  ldc.i4     0xa5555529
    IL_0021:  mul
    IL_0022:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Product>j__TPar'>::get_Default()
    IL_0027:  ldarg.0
    IL_0028:  ldfld      !1 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<Product>i__Field'
    IL_002d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Product>j__TPar'>::GetHashCode(!0)
    IL_0032:  add
    IL_0033:  ret
  } // end of method '<>f__AnonymousType2`2'::GetHashCode

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  7
    .locals init (!'<City>j__TPar' V_0,
             !'<Product>j__TPar' V_1)
    IL_0000:  ldnull
    IL_0001:  ldstr      "{{ City = {0}, Product = {1} }}"
    IL_0006:  ldc.i4.2
    IL_0007:  newarr     [System.Runtime]System.Object
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      !0 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<City>i__Field'
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_0
    IL_0017:  dup
    IL_0018:  ldobj      !'<City>j__TPar'
    IL_001d:  box        !'<City>j__TPar'
    IL_0022:  brtrue.s   IL_0028

    IL_0024:  pop
    IL_0025:  ldnull
    IL_0026:  br.s       IL_0033

    IL_0028:  constrained. !'<City>j__TPar'
    IL_002e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldarg.0
    IL_0037:  ldfld      !1 class '<>f__AnonymousType2`2'<!'<City>j__TPar',!'<Product>j__TPar'>::'<Product>i__Field'
    IL_003c:  stloc.1
    IL_003d:  ldloca.s   V_1
    IL_003f:  dup
    IL_0040:  ldobj      !'<Product>j__TPar'
    IL_0045:  box        !'<Product>j__TPar'
    IL_004a:  brtrue.s   IL_0050

    IL_004c:  pop
    IL_004d:  ldnull
    IL_004e:  br.s       IL_005b

    IL_0050:  constrained. !'<Product>j__TPar'
    IL_0056:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_005b:  stelem.ref
    IL_005c:  call       string [System.Runtime]System.String::Format([System.Runtime]System.IFormatProvider,
                                                                      string,
                                                                      object[])
    IL_0061:  ret
  } // end of method '<>f__AnonymousType2`2'::ToString

  .property instance !'<City>j__TPar' City()
  {
    .get instance !'<City>j__TPar' '<>f__AnonymousType2`2'::get_City()
  } // end of property '<>f__AnonymousType2`2'::City
  .property instance !'<Product>j__TPar' Product()
  {
    .get instance !'<Product>j__TPar' '<>f__AnonymousType2`2'::get_Product()
  } // end of property '<>f__AnonymousType2`2'::Product
} // end of class '<>f__AnonymousType2`2'

.class private auto ansi sealed beforefieldinit '<>f__AnonymousType3`2'<'<c>j__TPar','<own>j__TPar'>
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerDisplayAttribute::.ctor(string) = ( 01 00 19 5C 7B 20 63 20 3D 20 7B 63 7D 2C 20 6F   // ...\{ c = {c}, o
                                                                                                       77 6E 20 3D 20 7B 6F 77 6E 7D 20 7D 01 00 54 0E   // wn = {own} }..T.
                                                                                                       04 54 79 70 65 10 3C 41 6E 6F 6E 79 6D 6F 75 73   // .Type.<Anonymous
                                                                                                       20 54 79 70 65 3E )                               //  Type>
  .field private initonly !'<c>j__TPar' '<c>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly !'<own>j__TPar' '<own>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname instance !'<c>j__TPar' 
          get_c() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<c>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType3`2'::get_c

  .method public hidebysig specialname instance !'<own>j__TPar' 
          get_own() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !1 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<own>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType3`2'::get_own

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!'<c>j__TPar' c,
                               !'<own>j__TPar' own) cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<c>i__Field'
    IL_000d:  ldarg.0
    IL_000e:  ldarg.2
    IL_000f:  stfld      !1 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<own>i__Field'
    IL_0014:  ret
  } // end of method '<>f__AnonymousType3`2'::.ctor

  .method public hidebysig virtual instance bool 
          Equals(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'> V_0)
    IL_0000:  ldarg.1
    IL_0001:  isinst     class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  beq.s      IL_0041

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_003e

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<c>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<c>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<c>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<c>j__TPar'>::Equals(!0,
                                                                                                                                !0)
    IL_0024:  brfalse.s  IL_003e

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<own>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<own>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<own>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<own>j__TPar'>::Equals(!0,
                                                                                                                                  !0)
    IL_003c:  br.s       IL_003f

    IL_003e:  ldc.i4.0
    IL_003f:  br.s       IL_0042

    IL_0041:  ldc.i4.1
    IL_0042:  ret
  } // end of method '<>f__AnonymousType3`2'::Equals

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldc.i4     0x1fe234cb
    IL_0005:  ldc.i4     0xa5555529
    IL_000a:  mul
    IL_000b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<c>j__TPar'>::get_Default()
    IL_0010:  ldarg.0
    IL_0011:  ldfld      !0 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<c>i__Field'
    IL_0016:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<c>j__TPar'>::GetHashCode(!0)
    IL_001b:  add
    IL_001c:  ldc.i4     0xa5555529
    IL_0021:  mul
    IL_0022:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<own>j__TPar'>::get_Default()
    IL_0027:  ldarg.0
    IL_0028:  ldfld      !1 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<own>i__Field'
    IL_002d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<own>j__TPar'>::GetHashCode(!0)
    IL_0032:  add
    IL_0033:  ret
  } // end of method '<>f__AnonymousType3`2'::GetHashCode

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  7
    .locals init (!'<c>j__TPar' V_0,
             !'<own>j__TPar' V_1)
    IL_0000:  ldnull
    IL_0001:  ldstr      "{{ c = {0}, own = {1} }}"
    IL_0006:  ldc.i4.2
    IL_0007:  newarr     [System.Runtime]System.Object
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      !0 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<c>i__Field'
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_0
    IL_0017:  dup
    IL_0018:  ldobj      !'<c>j__TPar'
    IL_001d:  box        !'<c>j__TPar'
    IL_0022:  brtrue.s   IL_0028

    IL_0024:  pop
    IL_0025:  ldnull
    IL_0026:  br.s       IL_0033

    IL_0028:  constrained. !'<c>j__TPar'
    IL_002e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldarg.0
    IL_0037:  ldfld      !1 class '<>f__AnonymousType3`2'<!'<c>j__TPar',!'<own>j__TPar'>::'<own>i__Field'
    IL_003c:  stloc.1
    IL_003d:  ldloca.s   V_1
    IL_003f:  dup
    IL_0040:  ldobj      !'<own>j__TPar'
    IL_0045:  box        !'<own>j__TPar'
    IL_004a:  brtrue.s   IL_0050

    IL_004c:  pop
    IL_004d:  ldnull
    IL_004e:  br.s       IL_005b

    IL_0050:  constrained. !'<own>j__TPar'
    IL_0056:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_005b:  stelem.ref
    IL_005c:  call       string [System.Runtime]System.String::Format([System.Runtime]System.IFormatProvider,
                                                                      string,
                                                                      object[])
    IL_0061:  ret
  } // end of method '<>f__AnonymousType3`2'::ToString

  .property instance !'<c>j__TPar' c()
  {
    .get instance !'<c>j__TPar' '<>f__AnonymousType3`2'::get_c()
  } // end of property '<>f__AnonymousType3`2'::c
  .property instance !'<own>j__TPar' own()
  {
    .get instance !'<own>j__TPar' '<>f__AnonymousType3`2'::get_own()
  } // end of property '<>f__AnonymousType3`2'::own
} // end of class '<>f__AnonymousType3`2'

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
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_1'
    .field public static [System.Runtime]System.Func`2<class Customer,int32> '<>9__0_2'
    .field public static [System.Runtime]System.Func`3<class Sale,class Customer,class '<>f__AnonymousType0`2'<class Sale,class Customer>> '<>9__0_3'
    .field public static [System.Runtime]System.Func`2<class '<>f__AnonymousType0`2'<class Sale,class Customer>,class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>> '<>9__0_4'
    .field public static [System.Runtime]System.Func`2<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,class '<>f__AnonymousType2`2'<string,string>> '<>9__0_5'
    .field public static [System.Runtime]System.Func`2<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal> '<>9__0_6'
    .field public static [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,bool> '<>9__0_7'
    .field public static [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,string> '<>9__0_8'
    .field public static [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal> '<>9__0_9'
    .field public static [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>> '<>9__0_10'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 04 00 00 00 03 4B 65 79 05 54 6F 74 61 6C   // .......Key.Total
                                                                                                                          04 4D 65 61 6E 03 54 6F 70 00 00 )                // .Mean.Top..
    .field public static [System.Runtime]System.Func`2<class Customer,int32> '<>9__0_11'
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_12'
    .field public static [System.Runtime]System.Func`3<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>,class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>> '<>9__0_13'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 05 00 00 00 00 00 01 00 00 00 00 ) 
    .field public static [System.Runtime]System.Func`2<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>> '<>9__0_14'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 04 00 00 00 00 00 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`3<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,class Sale,class Sale> '<>9__0_15'
    .field public static [System.Runtime]System.Func`2<class Customer,int32> '<>9__0_16'
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_17'
    .field public static [System.Runtime]System.Func`3<class Customer,class Sale,string> '<>9__0_18'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 04 00 00 00 00 00 02 00 00 00 ) 
    .field public static [System.Runtime]System.Func`2<class Customer,string> '<>9__0_19'
    .field public static [System.Runtime]System.Func`2<class Customer,int32> '<>9__0_20'
    .field public static [System.Runtime]System.Func`2<class Customer,string> '<>9__0_21'
    .field public static [System.Runtime]System.Func`2<class Sale,string> '<>9__0_22'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 00 00 01 00 00 ) 
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_23'
    .field public static [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,class Sale,[System.Runtime]System.Decimal> '<>9__0_24'
    .field public static [System.Runtime]System.Func`2<class Sale,string> '<>9__0_25'
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_26'
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_27'
    .field public static [System.Runtime]System.Func`3<int32,int32,int32> '<>9__0_49'
    .field public static [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<int32,int32>,string> '<>9__0_28'
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_29'
    .field public static [System.Runtime]System.Func`2<int32[],float64> '<>9__0_30'
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_31'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_32'
    .field public static [System.Runtime]System.Func`3<int32,int32,bool> '<>9__0_33'
    .field public static [System.Runtime]System.Func`2<string,[System.Runtime]System.Collections.Generic.IEnumerable`1<char>> '<>9__0_34'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 00 00 01 00 00 ) 
    .field public static [System.Runtime]System.Func`3<string,char,char> '<>9__0_35'
    .field public static [System.Runtime]System.Func`2<class Sale,[System.Runtime]System.Decimal> '<>9__0_36'
    .field public static [System.Runtime]System.Func`2<class Sale,string> '<>9__0_37'
    .field public static [System.Runtime]System.Func`2<class Sale,bool> '<>9__0_38'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_40'
    .field public static [System.Runtime]System.Comparison`1<[System.Runtime]System.ValueTuple`2<int32,int32>> '<>9__0_42'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 03 4B 65 79 05 49 6E 64 65 78   // .......Key.Index
                                                                                                                          00 00 ) 
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.ValueTuple`2<int32,int32>,int32> '<>9__0_43'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 03 4B 65 79 05 49 6E 64 65 78   // .......Key.Index
                                                                                                                          00 00 ) 
    .field public static [System.Runtime]System.Func`2<class Sale,[System.Runtime]System.ValueTuple`2<int32,int32>> '<>9__0_44'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 02 49 64 0A 43 75 73 74 6F 6D   // .......Id.Custom
                                                                                                                          65 72 49 64 00 00 )                               // erId..
    .field public static [System.Runtime]System.Func`2<class Sale,int32> '<>9__0_46'
    .field public static [System.Runtime]System.Func`2<class Sale,string> '<>9__0_47'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_50'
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

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_1'(class Sale sale) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_CustomerId()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_2'(class Customer customer) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Customer::get_Id()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_2'

    .method assembly hidebysig instance class '<>f__AnonymousType0`2'<class Sale,class Customer> 
            '<<Main>$>b__0_3'(class Sale sale,
                              class Customer customer) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void class '<>f__AnonymousType0`2'<class Sale,class Customer>::.ctor(!0,
                                                                                                         !1)
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

    .method assembly hidebysig instance class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal> 
            '<<Main>$>b__0_4'(class '<>f__AnonymousType0`2'<class Sale,class Customer> '<>h__TransparentIdentifier0') cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.1
      IL_0002:  callvirt   instance !0 class '<>f__AnonymousType0`2'<class Sale,class Customer>::get_sale()
      IL_0007:  callvirt   instance [System.Runtime]System.Decimal Sale::get_Amount()
      IL_000c:  ldc.i4.s   12
      IL_000e:  ldc.i4.0
      IL_000f:  ldc.i4.0
      IL_0010:  ldc.i4.0
      IL_0011:  ldc.i4.1
      IL_0012:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_0017:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Multiply([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_001c:  newobj     instance void class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>::.ctor(!0,
                                                                                                                                                                       !1)
      IL_0021:  ret
    } // end of method '<>c'::'<<Main>$>b__0_4'

    .method assembly hidebysig instance class '<>f__AnonymousType2`2'<string,string> 
            '<<Main>$>b__0_5'(class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal> '<>h__TransparentIdentifier1') cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !0 class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>::'get_<>h__TransparentIdentifier0'()
      IL_0006:  callvirt   instance !1 class '<>f__AnonymousType0`2'<class Sale,class Customer>::get_customer()
      IL_000b:  callvirt   instance string Customer::get_City()
      IL_0010:  ldarg.1
      IL_0011:  callvirt   instance !0 class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>::'get_<>h__TransparentIdentifier0'()
      IL_0016:  callvirt   instance !0 class '<>f__AnonymousType0`2'<class Sale,class Customer>::get_sale()
      IL_001b:  callvirt   instance string Sale::get_Product()
      IL_0020:  newobj     instance void class '<>f__AnonymousType2`2'<string,string>::.ctor(!0,
                                                                                             !1)
      IL_0025:  ret
    } // end of method '<>c'::'<<Main>$>b__0_5'

    .method assembly hidebysig instance [System.Runtime]System.Decimal 
            '<<Main>$>b__0_6'(class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal> '<>h__TransparentIdentifier1') cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !1 class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>::get_taxed()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_6'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_7'([System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal> lines) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       int32 [System.Linq]System.Linq.Enumerable::Count<[System.Runtime]System.Decimal>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0006:  ldc.i4.1
      IL_0007:  cgt
      IL_0009:  ret
    } // end of method '<>c'::'<<Main>$>b__0_7'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_8'([System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal> lines) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !0 [System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>::get_Key()
      IL_0006:  callvirt   instance !0 class '<>f__AnonymousType2`2'<string,string>::get_City()
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_8'

    .method assembly hidebysig instance [System.Runtime]System.Decimal 
            '<<Main>$>b__0_9'([System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal> lines) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       [System.Runtime]System.Decimal [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Decimal>)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_9'

    .method assembly hidebysig instance [System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal> 
            '<<Main>$>b__0_10'([System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal> lines) cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 04 00 00 00 03 4B 65 79 05 54 6F 74 61 6C   // .......Key.Total
                                                                                                                            04 4D 65 61 6E 03 54 6F 70 00 00 )                // .Mean.Top..
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !0 [System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>::get_Key()
      IL_0006:  ldarg.1
      IL_0007:  call       [System.Runtime]System.Decimal [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Decimal>)
      IL_000c:  ldarg.1
      IL_000d:  call       [System.Runtime]System.Decimal [System.Linq]System.Linq.Enumerable::Average([System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Decimal>)
      IL_0012:  ldarg.1
      IL_0013:  call       [System.Runtime]System.Decimal [System.Linq]System.Linq.Enumerable::Max([System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Decimal>)
      IL_0018:  newobj     instance void [System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>::.ctor(!0,
                                                                                                                                                                                                                               !1,
                                                                                                                                                                                                                               !2,
                                                                                                                                                                                                                               !3)
      IL_001d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_10'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_11'(class Customer c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Customer::get_Id()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_11'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_12'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_CustomerId()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_12'

    .method assembly hidebysig instance class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>> 
            '<<Main>$>b__0_13'(class Customer c,
                               [System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale> own) cil managed
    {
      .param [2]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>::.ctor(!0,
                                                                                                                                                                   !1)
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_13'

    .method assembly hidebysig instance [System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale> 
            '<<Main>$>b__0_14'(class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>> '<>h__TransparentIdentifier0') cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !1 class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>::get_own()
      IL_0006:  ldc.i4.1
      IL_0007:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                               int32)
      IL_000c:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::DefaultIfEmpty<class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_14'

    .method assembly hidebysig instance class Sale 
            '<<Main>$>b__0_15'(class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>> '<>h__TransparentIdentifier0',
                               class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.2
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_15'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_16'(class Customer c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Customer::get_Id()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_16'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_17'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_CustomerId()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_17'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_18'(class Customer c,
                               class Sale s) cil managed
    {
      .param [2]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
               [System.Runtime]System.Nullable`1<int32> V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.1
      IL_0003:  ldc.i4.2
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.1
      IL_000c:  callvirt   instance string Customer::get_Name()
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0016:  nop
      IL_0017:  ldloca.s   V_0
      IL_0019:  ldstr      ":"
      IL_001e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0023:  nop
      IL_0024:  ldloca.s   V_0
      IL_0026:  ldarg.2
      IL_0027:  brtrue.s   IL_0034

      IL_0029:  ldloca.s   V_1
      IL_002b:  initobj    [System.Runtime]System.Nullable`1<int32>
      IL_0031:  ldloc.1
      IL_0032:  br.s       IL_003f

      IL_0034:  ldarg.2
      IL_0035:  call       instance int32 Sale::get_Id()
      IL_003a:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
      IL_003f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Nullable`1<int32>>(!!0)
      IL_0044:  nop
      IL_0045:  ldloca.s   V_0
      IL_0047:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_004c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_18'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_19'(class Customer c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance string Customer::get_City()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_19'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_20'(class Customer c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance string Customer::get_Name()
      IL_0006:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_20'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_21'(class Customer c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance string Customer::get_Name()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_21'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_22'(class Sale s) cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance string Sale::get_Product()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_22'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_23'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_CustomerId()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_23'

    .method assembly hidebysig instance [System.Runtime]System.Decimal 
            '<<Main>$>b__0_24'([System.Runtime]System.Decimal sum,
                               class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance [System.Runtime]System.Decimal Sale::get_Amount()
      IL_0007:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Addition([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_000c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_24'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_25'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance string Sale::get_Product()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_25'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_26'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_Id()
      IL_0006:  ldc.i4.3
      IL_0007:  rem
      IL_0008:  ret
    } // end of method '<>c'::'<<Main>$>b__0_26'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_27'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_Id()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_27'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_28'([System.Linq]System.Linq.IGrouping`2<int32,int32> g) cil managed
    {
      .maxstack  4
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.1
      IL_0003:  ldc.i4.2
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.1
      IL_000c:  callvirt   instance !0 [System.Linq]System.Linq.IGrouping`2<int32,int32>::get_Key()
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0016:  nop
      IL_0017:  ldloca.s   V_0
      IL_0019:  ldstr      ":"
      IL_001e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0023:  nop
      IL_0024:  ldloca.s   V_0
      IL_0026:  ldarg.1
      IL_0027:  ldsfld     [System.Runtime]System.Func`3<int32,int32,int32> Program/'<>c'::'<>9__0_49'
      IL_002c:  dup
      IL_002d:  brtrue.s   IL_0046

      IL_002f:  pop
      IL_0030:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0035:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_49'(int32,
                                                                            int32)
      IL_003b:  newobj     instance void [System.Runtime]System.Func`3<int32,int32,int32>::.ctor(object,
                                                                                                 native int)
      IL_0040:  dup
      IL_0041:  stsfld     [System.Runtime]System.Func`3<int32,int32,int32> Program/'<>c'::'<>9__0_49'
      IL_0046:  call       !!0 [System.Linq]System.Linq.Enumerable::Aggregate<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                     [System.Runtime]System.Func`3<!!0,!!0,!!0>)
      IL_004b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0050:  nop
      IL_0051:  ldloca.s   V_0
      IL_0053:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0058:  ret
    } // end of method '<>c'::'<<Main>$>b__0_28'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_49'(int32 a,
                               int32 b) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  xor
      IL_0003:  ret
    } // end of method '<>c'::'<<Main>$>b__0_49'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_29'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_Id()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_29'

    .method assembly hidebysig instance float64 
            '<<Main>$>b__0_30'(int32[] chunk) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       float64 [System.Linq]System.Linq.Enumerable::Average([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_30'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_31'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_Id()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_31'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_32'(int32 id) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.5
      IL_0002:  clt
      IL_0004:  ret
    } // end of method '<>c'::'<<Main>$>b__0_32'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_33'(int32 id,
                               int32 i) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.2
      IL_0001:  ldc.i4.s   9
      IL_0003:  clt
      IL_0005:  ret
    } // end of method '<>c'::'<<Main>$>b__0_33'

    .method assembly hidebysig instance [System.Runtime]System.Collections.Generic.IEnumerable`1<char> 
            '<<Main>$>b__0_34'(string p) cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_34'

    .method assembly hidebysig instance char 
            '<<Main>$>b__0_35'(string p,
                               char c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.2
      IL_0001:  call       char [System.Runtime]System.Char::ToLower(char)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_35'

    .method assembly hidebysig instance [System.Runtime]System.Decimal 
            '<<Main>$>b__0_36'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance [System.Runtime]System.Decimal Sale::get_Amount()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_36'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_37'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance string Sale::get_Product()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_37'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_38'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_Id()
      IL_0006:  ldc.i4.s   99
      IL_0008:  cgt
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_38'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_40'(int32 n) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  cgt
      IL_0004:  ret
    } // end of method '<>c'::'<<Main>$>b__0_40'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_42'([System.Runtime]System.ValueTuple`2<int32,int32> a,
                               [System.Runtime]System.ValueTuple`2<int32,int32> b) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 03 4B 65 79 05 49 6E 64 65 78   // .......Key.Index
                                                                                                                            00 00 ) 
      .param [2]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 03 4B 65 79 05 49 6E 64 65 78   // .......Key.Index
                                                                                                                            00 00 ) 
      .maxstack  8
      IL_0000:  ldarga.s   a
      IL_0002:  ldflda     !0 [System.Runtime]System.ValueTuple`2<int32,int32>::Item1
      IL_0007:  ldarg.2
      IL_0008:  ldfld      !0 [System.Runtime]System.ValueTuple`2<int32,int32>::Item1
      IL_000d:  call       instance int32 [System.Runtime]System.Int32::CompareTo(int32)
      IL_0012:  ret
    } // end of method '<>c'::'<<Main>$>b__0_42'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_43'([System.Runtime]System.ValueTuple`2<int32,int32> pair) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 03 4B 65 79 05 49 6E 64 65 78   // .......Key.Index
                                                                                                                            00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      !1 [System.Runtime]System.ValueTuple`2<int32,int32>::Item2
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_43'

    .method assembly hidebysig instance [System.Runtime]System.ValueTuple`2<int32,int32> 
            '<<Main>$>b__0_44'(class Sale s) cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 02 49 64 0A 43 75 73 74 6F 6D   // .......Id.Custom
                                                                                                                            65 72 49 64 00 00 )                               // erId..
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_Id()
      IL_0006:  ldarg.1
      IL_0007:  callvirt   instance int32 Sale::get_CustomerId()
      IL_000c:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                                 !1)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_44'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_46'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Sale::get_Id()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_46'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_47'(class Sale s) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance string Sale::get_Product()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_47'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_50'(int32 id) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.4
      IL_0002:  rem
      IL_0003:  ldc.i4.0
      IL_0004:  cgt.un
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_50'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Random random
    .field public string[] products
    .field public int32 calls
    .field public [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32> queue
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance class Sale 
            '<<Main>$>b__0'(int32 id) cil managed
    {
      .maxstack  6
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
      IL_0007:  ldc.i4.1
      IL_0008:  ldc.i4.4
      IL_0009:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32,
                                                                              int32)
      IL_000e:  ldarg.0
      IL_000f:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
      IL_0014:  ldarg.0
      IL_0015:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
      IL_001a:  ldarg.0
      IL_001b:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
      IL_0020:  ldlen
      IL_0021:  conv.i4
      IL_0022:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
      IL_0027:  ldelem.ref
      IL_0028:  ldarg.0
      IL_0029:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
      IL_002e:  ldc.i4.s   100
      IL_0030:  ldc.i4     0x7d0
      IL_0035:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32,
                                                                              int32)
      IL_003a:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Implicit(int32)
      IL_003f:  ldc.i4.s   100
      IL_0041:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
      IL_0046:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_004b:  newobj     instance void Sale::.ctor(int32,
                                                     int32,
                                                     string,
                                                     [System.Runtime]System.Decimal)
      IL_0050:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__39'(class Sale s) cil managed
    {
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::calls
      IL_0006:  ldc.i4.1
      IL_0007:  add
      IL_0008:  stloc.0
      IL_0009:  ldarg.0
      IL_000a:  ldloc.0
      IL_000b:  stfld      int32 Program/'<>c__DisplayClass0_0'::calls
      IL_0010:  ldloc.0
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__39'

    .method assembly hidebysig instance [System.Runtime]System.ValueTuple`2<int32,int32> 
            '<<Main>$>b__41'(int32 i) cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 03 4B 65 79 05 49 6E 64 65 78   // .......Key.Index
                                                                                                                            00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
      IL_0006:  ldc.i4.4
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
      IL_000c:  ldarg.1
      IL_000d:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                                 !1)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__41'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__45'(int32 _) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32> Program/'<>c__DisplayClass0_0'::queue
      IL_0006:  callvirt   instance !0 [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::Dequeue()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__45'

  } // end of class '<>c__DisplayClass0_0'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    .maxstack  7
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             class Customer[] V_1,
             [System.Collections]System.Collections.Generic.List`1<class Sale> V_2,
             [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>> V_3,
             [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> V_4,
             int32 V_5,
             [System.Runtime]System.ValueTuple`2<int32,int32>[] V_6,
             [System.Collections]System.Collections.Generic.Dictionary`2<int32,string> V_7,
             [System.Collections]System.Collections.Generic.SortedSet`1<int32> V_8,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>> V_9,
             class '<>f__AnonymousType2`2'<string,string> V_10,
             [System.Runtime]System.Decimal V_11,
             [System.Runtime]System.Decimal V_12,
             [System.Runtime]System.Decimal V_13,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_14,
             [System.Collections]System.Collections.Generic.List`1/Enumerator<int32> V_15,
             int32 V_16,
             int32[] V_17,
             int32 V_18,
             int32 V_19,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_20)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.s   42
    IL_0009:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
    IL_000e:  stfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
    IL_0013:  ldc.i4.4
    IL_0014:  newarr     Customer
    IL_0019:  dup
    IL_001a:  ldc.i4.0
    IL_001b:  ldc.i4.1
    IL_001c:  ldstr      "Ada"
    IL_0021:  ldstr      "London"
    IL_0026:  newobj     instance void Customer::.ctor(int32,
                                                       string,
                                                       string)
    IL_002b:  stelem.ref
    IL_002c:  dup
    IL_002d:  ldc.i4.1
    IL_002e:  ldc.i4.2
    IL_002f:  ldstr      "bob"
    IL_0034:  ldstr      "Paris"
    IL_0039:  newobj     instance void Customer::.ctor(int32,
                                                       string,
                                                       string)
    IL_003e:  stelem.ref
    IL_003f:  dup
    IL_0040:  ldc.i4.2
    IL_0041:  ldc.i4.3
    IL_0042:  ldstr      bytearray (C9 00 76 00 61 00 )                               // ..v.a.
    IL_0047:  ldstr      "Paris"
    IL_004c:  newobj     instance void Customer::.ctor(int32,
                                                       string,
                                                       string)
    IL_0051:  stelem.ref
    IL_0052:  dup
    IL_0053:  ldc.i4.3
    IL_0054:  ldc.i4.4
    IL_0055:  ldstr      "Dan"
    IL_005a:  ldnull
    IL_005b:  newobj     instance void Customer::.ctor(int32,
                                                       string,
                                                       string)
    IL_0060:  stelem.ref
    IL_0061:  stloc.1
    IL_0062:  ldloc.0
    IL_0063:  ldc.i4.5
    IL_0064:  newarr     [System.Runtime]System.String
    IL_0069:  dup
    IL_006a:  ldc.i4.0
    IL_006b:  ldstr      "tea"
    IL_0070:  stelem.ref
    IL_0071:  dup
    IL_0072:  ldc.i4.1
    IL_0073:  ldstr      "Milk"
    IL_0078:  stelem.ref
    IL_0079:  dup
    IL_007a:  ldc.i4.2
    IL_007b:  ldstr      "bread"
    IL_0080:  stelem.ref
    IL_0081:  dup
    IL_0082:  ldc.i4.3
    IL_0083:  ldstr      "Jam"
    IL_0088:  stelem.ref
    IL_0089:  dup
    IL_008a:  ldc.i4.4
    IL_008b:  ldstr      "eggs"
    IL_0090:  stelem.ref
    IL_0091:  stfld      string[] Program/'<>c__DisplayClass0_0'::products
    IL_0096:  ldc.i4.1
    IL_0097:  ldc.i4.s   30
    IL_0099:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_009e:  ldloc.0
    IL_009f:  ldftn      instance class Sale Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'(int32)
    IL_00a5:  newobj     instance void [System.Runtime]System.Func`2<int32,class Sale>::.ctor(object,
                                                                                              native int)
    IL_00aa:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                     [System.Runtime]System.Func`2<!!0,!!1>)
    IL_00af:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_00b4:  stloc.2
    IL_00b5:  ldloc.2
    IL_00b6:  ldloc.1
    IL_00b7:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_1'
    IL_00bc:  dup
    IL_00bd:  brtrue.s   IL_00d6

    IL_00bf:  pop
    IL_00c0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00c5:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_1'(class Sale)
    IL_00cb:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_00d0:  dup
    IL_00d1:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_1'
    IL_00d6:  ldsfld     [System.Runtime]System.Func`2<class Customer,int32> Program/'<>c'::'<>9__0_2'
    IL_00db:  dup
    IL_00dc:  brtrue.s   IL_00f5

    IL_00de:  pop
    IL_00df:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e4:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_2'(class Customer)
    IL_00ea:  newobj     instance void [System.Runtime]System.Func`2<class Customer,int32>::.ctor(object,
                                                                                                  native int)
    IL_00ef:  dup
    IL_00f0:  stsfld     [System.Runtime]System.Func`2<class Customer,int32> Program/'<>c'::'<>9__0_2'
    IL_00f5:  ldsfld     [System.Runtime]System.Func`3<class Sale,class Customer,class '<>f__AnonymousType0`2'<class Sale,class Customer>> Program/'<>c'::'<>9__0_3'
    IL_00fa:  dup
    IL_00fb:  brtrue.s   IL_0114

    IL_00fd:  pop
    IL_00fe:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0103:  ldftn      instance class '<>f__AnonymousType0`2'<class Sale,class Customer> Program/'<>c'::'<<Main>$>b__0_3'(class Sale,
                                                                                                                            class Customer)
    IL_0109:  newobj     instance void [System.Runtime]System.Func`3<class Sale,class Customer,class '<>f__AnonymousType0`2'<class Sale,class Customer>>::.ctor(object,
                                                                                                                                                                native int)
    IL_010e:  dup
    IL_010f:  stsfld     [System.Runtime]System.Func`3<class Sale,class Customer,class '<>f__AnonymousType0`2'<class Sale,class Customer>> Program/'<>c'::'<>9__0_3'
    IL_0114:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!3> [System.Linq]System.Linq.Enumerable::Join<class Sale,class Customer,int32,class '<>f__AnonymousType0`2'<class Sale,class Customer>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>,
                                                                                                                                                                                                                           [System.Runtime]System.Func`2<!!0,!!2>,
                                                                                                                                                                                                                           [System.Runtime]System.Func`2<!!1,!!2>,
                                                                                                                                                                                                                           [System.Runtime]System.Func`3<!!0,!!1,!!3>)
    IL_0119:  ldsfld     [System.Runtime]System.Func`2<class '<>f__AnonymousType0`2'<class Sale,class Customer>,class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>> Program/'<>c'::'<>9__0_4'
    IL_011e:  dup
    IL_011f:  brtrue.s   IL_0138

    IL_0121:  pop
    IL_0122:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0127:  ldftn      instance class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal> Program/'<>c'::'<<Main>$>b__0_4'(class '<>f__AnonymousType0`2'<class Sale,class Customer>)
    IL_012d:  newobj     instance void [System.Runtime]System.Func`2<class '<>f__AnonymousType0`2'<class Sale,class Customer>,class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>>::.ctor(object,
                                                                                                                                                                                                                                                             native int)
    IL_0132:  dup
    IL_0133:  stsfld     [System.Runtime]System.Func`2<class '<>f__AnonymousType0`2'<class Sale,class Customer>,class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>> Program/'<>c'::'<>9__0_4'
    IL_0138:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<class '<>f__AnonymousType0`2'<class Sale,class Customer>,class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                                                                                    [System.Runtime]System.Func`2<!!0,!!1>)
    IL_013d:  ldsfld     [System.Runtime]System.Func`2<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,class '<>f__AnonymousType2`2'<string,string>> Program/'<>c'::'<>9__0_5'
    IL_0142:  dup
    IL_0143:  brtrue.s   IL_015c

    IL_0145:  pop
    IL_0146:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_014b:  ldftn      instance class '<>f__AnonymousType2`2'<string,string> Program/'<>c'::'<<Main>$>b__0_5'(class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>)
    IL_0151:  newobj     instance void [System.Runtime]System.Func`2<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,class '<>f__AnonymousType2`2'<string,string>>::.ctor(object,
                                                                                                                                                                                                                                                 native int)
    IL_0156:  dup
    IL_0157:  stsfld     [System.Runtime]System.Func`2<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,class '<>f__AnonymousType2`2'<string,string>> Program/'<>c'::'<>9__0_5'
    IL_015c:  ldsfld     [System.Runtime]System.Func`2<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal> Program/'<>c'::'<>9__0_6'
    IL_0161:  dup
    IL_0162:  brtrue.s   IL_017b

    IL_0164:  pop
    IL_0165:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_016a:  ldftn      instance [System.Runtime]System.Decimal Program/'<>c'::'<<Main>$>b__0_6'(class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>)
    IL_0170:  newobj     instance void [System.Runtime]System.Func`2<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                                                                                                                                   native int)
    IL_0175:  dup
    IL_0176:  stsfld     [System.Runtime]System.Func`2<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal> Program/'<>c'::'<>9__0_6'
    IL_017b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Linq]System.Linq.IGrouping`2<!!1,!!2>> [System.Linq]System.Linq.Enumerable::GroupBy<class '<>f__AnonymousType1`2'<class '<>f__AnonymousType0`2'<class Sale,class Customer>,[System.Runtime]System.Decimal>,class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                                                                                                                                                  [System.Runtime]System.Func`2<!!0,!!1>,
                                                                                                                                                                                                                                                                                                                                                                                  [System.Runtime]System.Func`2<!!0,!!2>)
    IL_0180:  ldsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,bool> Program/'<>c'::'<>9__0_7'
    IL_0185:  dup
    IL_0186:  brtrue.s   IL_019f

    IL_0188:  pop
    IL_0189:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_018e:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_7'([System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>)
    IL_0194:  newobj     instance void [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,bool>::.ctor(object,
                                                                                                                                                                                                    native int)
    IL_0199:  dup
    IL_019a:  stsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,bool> Program/'<>c'::'<>9__0_7'
    IL_019f:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                     [System.Runtime]System.Func`2<!!0,bool>)
    IL_01a4:  ldsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,string> Program/'<>c'::'<>9__0_8'
    IL_01a9:  dup
    IL_01aa:  brtrue.s   IL_01c3

    IL_01ac:  pop
    IL_01ad:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01b2:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_8'([System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>)
    IL_01b8:  newobj     instance void [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,string>::.ctor(object,
                                                                                                                                                                                                      native int)
    IL_01bd:  dup
    IL_01be:  stsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,string> Program/'<>c'::'<>9__0_8'
    IL_01c3:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderByDescending<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                             [System.Runtime]System.Func`2<!!0,!!1>)
    IL_01c8:  ldsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal> Program/'<>c'::'<>9__0_9'
    IL_01cd:  dup
    IL_01ce:  brtrue.s   IL_01e7

    IL_01d0:  pop
    IL_01d1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01d6:  ldftn      instance [System.Runtime]System.Decimal Program/'<>c'::'<<Main>$>b__0_9'([System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>)
    IL_01dc:  newobj     instance void [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                                                                                                                              native int)
    IL_01e1:  dup
    IL_01e2:  stsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal> Program/'<>c'::'<>9__0_9'
    IL_01e7:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::ThenBy<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal>([System.Linq]System.Linq.IOrderedEnumerable`1<!!0>,
                                                                                                                                                                                                                                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_01ec:  ldsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>> Program/'<>c'::'<>9__0_10'
    IL_01f1:  dup
    IL_01f2:  brtrue.s   IL_020b

    IL_01f4:  pop
    IL_01f5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01fa:  ldftn      instance [System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal> Program/'<>c'::'<<Main>$>b__0_10'([System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>)
    IL_0200:  newobj     instance void [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>>::.ctor(object,
                                                                                                                                                                                                                                                                                                                                                                              native int)
    IL_0205:  dup
    IL_0206:  stsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>> Program/'<>c'::'<>9__0_10'
    IL_020b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<[System.Linq]System.Linq.IGrouping`2<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal>,[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                                                                                                                                                                                                     [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0210:  stloc.3
    IL_0211:  nop
    IL_0212:  ldloc.3
    IL_0213:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>>::GetEnumerator()
    IL_0218:  stloc.s    V_9
    .try
    {
      IL_021a:  br         IL_02b7

      IL_021f:  ldloc.s    V_9
      IL_0221:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>>::get_Current()
      IL_0226:  dup
      IL_0227:  ldfld      !0 [System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>::Item1
      IL_022c:  stloc.s    V_10
      IL_022e:  dup
      IL_022f:  ldfld      !1 [System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>::Item2
      IL_0234:  stloc.s    V_11
      IL_0236:  dup
      IL_0237:  ldfld      !2 [System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>::Item3
      IL_023c:  stloc.s    V_12
      IL_023e:  ldfld      !3 [System.Runtime]System.ValueTuple`4<class '<>f__AnonymousType2`2'<string,string>,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>::Item4
      IL_0243:  stloc.s    V_13
      IL_0245:  ldc.i4.2
      IL_0246:  ldc.i4.5
      IL_0247:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_024c:  stloc.s    V_14
      IL_024e:  ldloca.s   V_14
      IL_0250:  ldloc.s    V_10
      IL_0252:  ldc.i4.s   -40
      IL_0254:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class '<>f__AnonymousType2`2'<string,string>>(!!0,
                                                                                                                                                                                         int32)
      IL_0259:  nop
      IL_025a:  ldloca.s   V_14
      IL_025c:  ldloc.s    V_11
      IL_025e:  ldc.i4.s   10
      IL_0260:  ldstr      "N2"
      IL_0265:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0,
                                                                                                                                                                           int32,
                                                                                                                                                                           string)
      IL_026a:  nop
      IL_026b:  ldloca.s   V_14
      IL_026d:  ldloc.s    V_12
      IL_026f:  ldc.i4.s   10
      IL_0271:  ldstr      "F3"
      IL_0276:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0,
                                                                                                                                                                           int32,
                                                                                                                                                                           string)
      IL_027b:  nop
      IL_027c:  ldloca.s   V_14
      IL_027e:  ldstr      " "
      IL_0283:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0288:  nop
      IL_0289:  ldloca.s   V_14
      IL_028b:  ldloc.s    V_13
      IL_028d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
      IL_0292:  nop
      IL_0293:  ldloca.s   V_14
      IL_0295:  ldstr      " "
      IL_029a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_029f:  nop
      IL_02a0:  ldloca.s   V_14
      IL_02a2:  ldloc.s    V_12
      IL_02a4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
      IL_02a9:  nop
      IL_02aa:  ldloca.s   V_14
      IL_02ac:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_02b1:  call       void [System.Console]System.Console::WriteLine(string)
      IL_02b6:  nop
      IL_02b7:  ldloc.s    V_9
      IL_02b9:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_02be:  brtrue     IL_021f

      IL_02c3:  leave.s    IL_02d2

    }  // end .try
    finally
    {
      IL_02c5:  ldloc.s    V_9
      IL_02c7:  brfalse.s  IL_02d1

      IL_02c9:  ldloc.s    V_9
      IL_02cb:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_02d0:  nop
      IL_02d1:  endfinally
    }  // end handler
    IL_02d2:  ldloc.1
    IL_02d3:  ldloc.2
    IL_02d4:  ldsfld     [System.Runtime]System.Func`2<class Customer,int32> Program/'<>c'::'<>9__0_11'
    IL_02d9:  dup
    IL_02da:  brtrue.s   IL_02f3

    IL_02dc:  pop
    IL_02dd:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02e2:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_11'(class Customer)
    IL_02e8:  newobj     instance void [System.Runtime]System.Func`2<class Customer,int32>::.ctor(object,
                                                                                                  native int)
    IL_02ed:  dup
    IL_02ee:  stsfld     [System.Runtime]System.Func`2<class Customer,int32> Program/'<>c'::'<>9__0_11'
    IL_02f3:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_12'
    IL_02f8:  dup
    IL_02f9:  brtrue.s   IL_0312

    IL_02fb:  pop
    IL_02fc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0301:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_12'(class Sale)
    IL_0307:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_030c:  dup
    IL_030d:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_12'
    IL_0312:  ldsfld     [System.Runtime]System.Func`3<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>,class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>> Program/'<>c'::'<>9__0_13'
    IL_0317:  dup
    IL_0318:  brtrue.s   IL_0331

    IL_031a:  pop
    IL_031b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0320:  ldftn      instance class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>> Program/'<>c'::'<<Main>$>b__0_13'(class Customer,
                                                                                                                                                                                       [System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>)
    IL_0326:  newobj     instance void [System.Runtime]System.Func`3<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>,class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>>::.ctor(object,
                                                                                                                                                                                                                                                                                    native int)
    IL_032b:  dup
    IL_032c:  stsfld     [System.Runtime]System.Func`3<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>,class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>> Program/'<>c'::'<>9__0_13'
    IL_0331:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!3> [System.Linq]System.Linq.Enumerable::GroupJoin<class Customer,class Sale,int32,class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                                                          [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>,
                                                                                                                                                                                                                                                                                          [System.Runtime]System.Func`2<!!0,!!2>,
                                                                                                                                                                                                                                                                                          [System.Runtime]System.Func`2<!!1,!!2>,
                                                                                                                                                                                                                                                                                          [System.Runtime]System.Func`3<!!0,[System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>,!!3>)
    IL_0336:  ldsfld     [System.Runtime]System.Func`2<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>> Program/'<>c'::'<>9__0_14'
    IL_033b:  dup
    IL_033c:  brtrue.s   IL_0355

    IL_033e:  pop
    IL_033f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0344:  ldftn      instance [System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale> Program/'<>c'::'<<Main>$>b__0_14'(class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>)
    IL_034a:  newobj     instance void [System.Runtime]System.Func`2<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>::.ctor(object,
                                                                                                                                                                                                                                                                     native int)
    IL_034f:  dup
    IL_0350:  stsfld     [System.Runtime]System.Func`2<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>> Program/'<>c'::'<>9__0_14'
    IL_0355:  ldsfld     [System.Runtime]System.Func`3<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,class Sale,class Sale> Program/'<>c'::'<>9__0_15'
    IL_035a:  dup
    IL_035b:  brtrue.s   IL_0374

    IL_035d:  pop
    IL_035e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0363:  ldftn      instance class Sale Program/'<>c'::'<<Main>$>b__0_15'(class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,
                                                                               class Sale)
    IL_0369:  newobj     instance void [System.Runtime]System.Func`3<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,class Sale,class Sale>::.ctor(object,
                                                                                                                                                                                                                      native int)
    IL_036e:  dup
    IL_036f:  stsfld     [System.Runtime]System.Func`3<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,class Sale,class Sale> Program/'<>c'::'<>9__0_15'
    IL_0374:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!2> [System.Linq]System.Linq.Enumerable::SelectMany<class '<>f__AnonymousType3`2'<class Customer,[System.Runtime]System.Collections.Generic.IEnumerable`1<class Sale>>,class Sale,class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                                                 [System.Runtime]System.Func`2<!!0,[System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>>,
                                                                                                                                                                                                                                                                                 [System.Runtime]System.Func`3<!!0,!!1,!!2>)
    IL_0379:  call       void Program::'<<Main>$>g__Show|0_48'<class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_037e:  nop
    IL_037f:  ldloc.1
    IL_0380:  ldloc.2
    IL_0381:  ldc.i4.2
    IL_0382:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                             int32)
    IL_0387:  ldsfld     [System.Runtime]System.Func`2<class Customer,int32> Program/'<>c'::'<>9__0_16'
    IL_038c:  dup
    IL_038d:  brtrue.s   IL_03a6

    IL_038f:  pop
    IL_0390:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0395:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_16'(class Customer)
    IL_039b:  newobj     instance void [System.Runtime]System.Func`2<class Customer,int32>::.ctor(object,
                                                                                                  native int)
    IL_03a0:  dup
    IL_03a1:  stsfld     [System.Runtime]System.Func`2<class Customer,int32> Program/'<>c'::'<>9__0_16'
    IL_03a6:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_17'
    IL_03ab:  dup
    IL_03ac:  brtrue.s   IL_03c5

    IL_03ae:  pop
    IL_03af:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03b4:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_17'(class Sale)
    IL_03ba:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_03bf:  dup
    IL_03c0:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_17'
    IL_03c5:  ldsfld     [System.Runtime]System.Func`3<class Customer,class Sale,string> Program/'<>c'::'<>9__0_18'
    IL_03ca:  dup
    IL_03cb:  brtrue.s   IL_03e4

    IL_03cd:  pop
    IL_03ce:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03d3:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_18'(class Customer,
                                                                           class Sale)
    IL_03d9:  newobj     instance void [System.Runtime]System.Func`3<class Customer,class Sale,string>::.ctor(object,
                                                                                                              native int)
    IL_03de:  dup
    IL_03df:  stsfld     [System.Runtime]System.Func`3<class Customer,class Sale,string> Program/'<>c'::'<>9__0_18'
    IL_03e4:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!3> [System.Linq]System.Linq.Enumerable::LeftJoin<class Customer,class Sale,int32,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                             [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>,
                                                                                                                                                                             [System.Runtime]System.Func`2<!!0,!!2>,
                                                                                                                                                                             [System.Runtime]System.Func`2<!!1,!!2>,
                                                                                                                                                                             [System.Runtime]System.Func`3<!!0,!!1,!!3>)
    IL_03e9:  call       void Program::'<<Main>$>g__Show|0_48'<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_03ee:  nop
    IL_03ef:  ldloc.0
    IL_03f0:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
    IL_03f5:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Order<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_03fa:  call       void Program::'<<Main>$>g__Show|0_48'<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_03ff:  nop
    IL_0400:  ldloc.0
    IL_0401:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
    IL_0406:  call       [System.Runtime]System.StringComparer [System.Runtime]System.StringComparer::get_OrdinalIgnoreCase()
    IL_040b:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderDescending<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                         [System.Runtime]System.Collections.Generic.IComparer`1<!!0>)
    IL_0410:  call       void Program::'<<Main>$>g__Show|0_48'<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0415:  nop
    IL_0416:  ldloc.1
    IL_0417:  ldsfld     [System.Runtime]System.Func`2<class Customer,string> Program/'<>c'::'<>9__0_19'
    IL_041c:  dup
    IL_041d:  brtrue.s   IL_0436

    IL_041f:  pop
    IL_0420:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0425:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_19'(class Customer)
    IL_042b:  newobj     instance void [System.Runtime]System.Func`2<class Customer,string>::.ctor(object,
                                                                                                   native int)
    IL_0430:  dup
    IL_0431:  stsfld     [System.Runtime]System.Func`2<class Customer,string> Program/'<>c'::'<>9__0_19'
    IL_0436:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderBy<class Customer,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_043b:  ldsfld     [System.Runtime]System.Func`2<class Customer,int32> Program/'<>c'::'<>9__0_20'
    IL_0440:  dup
    IL_0441:  brtrue.s   IL_045a

    IL_0443:  pop
    IL_0444:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0449:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_20'(class Customer)
    IL_044f:  newobj     instance void [System.Runtime]System.Func`2<class Customer,int32>::.ctor(object,
                                                                                                  native int)
    IL_0454:  dup
    IL_0455:  stsfld     [System.Runtime]System.Func`2<class Customer,int32> Program/'<>c'::'<>9__0_20'
    IL_045a:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::ThenByDescending<class Customer,int32>([System.Linq]System.Linq.IOrderedEnumerable`1<!!0>,
                                                                                                                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_045f:  ldsfld     [System.Runtime]System.Func`2<class Customer,string> Program/'<>c'::'<>9__0_21'
    IL_0464:  dup
    IL_0465:  brtrue.s   IL_047e

    IL_0467:  pop
    IL_0468:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_046d:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_21'(class Customer)
    IL_0473:  newobj     instance void [System.Runtime]System.Func`2<class Customer,string>::.ctor(object,
                                                                                                   native int)
    IL_0478:  dup
    IL_0479:  stsfld     [System.Runtime]System.Func`2<class Customer,string> Program/'<>c'::'<>9__0_21'
    IL_047e:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<class Customer,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0483:  call       void Program::'<<Main>$>g__Show|0_48'<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0488:  nop
    IL_0489:  ldloc.2
    IL_048a:  ldsfld     [System.Runtime]System.Func`2<class Sale,string> Program/'<>c'::'<>9__0_22'
    IL_048f:  dup
    IL_0490:  brtrue.s   IL_04a9

    IL_0492:  pop
    IL_0493:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0498:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_22'(class Sale)
    IL_049e:  newobj     instance void [System.Runtime]System.Func`2<class Sale,string>::.ctor(object,
                                                                                               native int)
    IL_04a3:  dup
    IL_04a4:  stsfld     [System.Runtime]System.Func`2<class Sale,string> Program/'<>c'::'<>9__0_22'
    IL_04a9:  ldnull
    IL_04aa:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!!1,int32>> [System.Linq]System.Linq.Enumerable::CountBy<class Sale,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                        [System.Runtime]System.Func`2<!!0,!!1>,
                                                                                                                                                                                                                        [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!!1>)
    IL_04af:  call       void Program::'<<Main>$>g__Show|0_48'<[System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_04b4:  nop
    IL_04b5:  ldloc.2
    IL_04b6:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_23'
    IL_04bb:  dup
    IL_04bc:  brtrue.s   IL_04d5

    IL_04be:  pop
    IL_04bf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04c4:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_23'(class Sale)
    IL_04ca:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_04cf:  dup
    IL_04d0:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_23'
    IL_04d5:  ldsfld     [System.Runtime]System.Decimal [System.Runtime]System.Decimal::Zero
    IL_04da:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,class Sale,[System.Runtime]System.Decimal> Program/'<>c'::'<>9__0_24'
    IL_04df:  dup
    IL_04e0:  brtrue.s   IL_04f9

    IL_04e2:  pop
    IL_04e3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04e8:  ldftn      instance [System.Runtime]System.Decimal Program/'<>c'::'<<Main>$>b__0_24'([System.Runtime]System.Decimal,
                                                                                                   class Sale)
    IL_04ee:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,class Sale,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                                                      native int)
    IL_04f3:  dup
    IL_04f4:  stsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,class Sale,[System.Runtime]System.Decimal> Program/'<>c'::'<>9__0_24'
    IL_04f9:  ldnull
    IL_04fa:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!!1,!!2>> [System.Linq]System.Linq.Enumerable::AggregateBy<class Sale,int32,[System.Runtime]System.Decimal>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                        [System.Runtime]System.Func`2<!!0,!!1>,
                                                                                                                                                                                                                                                        !!2,
                                                                                                                                                                                                                                                        [System.Runtime]System.Func`3<!!2,!!0,!!2>,
                                                                                                                                                                                                                                                        [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!!1>)
    IL_04ff:  call       void Program::'<<Main>$>g__Show|0_48'<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,[System.Runtime]System.Decimal>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0504:  nop
    IL_0505:  ldloc.2
    IL_0506:  ldsfld     [System.Runtime]System.Func`2<class Sale,string> Program/'<>c'::'<>9__0_25'
    IL_050b:  dup
    IL_050c:  brtrue.s   IL_0525

    IL_050e:  pop
    IL_050f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0514:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_25'(class Sale)
    IL_051a:  newobj     instance void [System.Runtime]System.Func`2<class Sale,string>::.ctor(object,
                                                                                               native int)
    IL_051f:  dup
    IL_0520:  stsfld     [System.Runtime]System.Func`2<class Sale,string> Program/'<>c'::'<>9__0_25'
    IL_0525:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::DistinctBy<class Sale,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_052a:  ldloc.0
    IL_052b:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
    IL_0530:  ldc.i4.s   120
    IL_0532:  ldc.i4.3
    IL_0533:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Repeat<char>(!!0,
                                                                                                                                         int32)
    IL_0538:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`3<!!0,!!1,!!2>> [System.Linq]System.Linq.Enumerable::Zip<class Sale,string,char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                     [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>,
                                                                                                                                                                                                     [System.Runtime]System.Collections.Generic.IEnumerable`1<!!2>)
    IL_053d:  call       void Program::'<<Main>$>g__Show|0_48'<[System.Runtime]System.ValueTuple`3<class Sale,string,char>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0542:  nop
    IL_0543:  ldloc.2
    IL_0544:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_26'
    IL_0549:  dup
    IL_054a:  brtrue.s   IL_0563

    IL_054c:  pop
    IL_054d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0552:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_26'(class Sale)
    IL_0558:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_055d:  dup
    IL_055e:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_26'
    IL_0563:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_27'
    IL_0568:  dup
    IL_0569:  brtrue.s   IL_0582

    IL_056b:  pop
    IL_056c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0571:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_27'(class Sale)
    IL_0577:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_057c:  dup
    IL_057d:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_27'
    IL_0582:  call       [System.Linq]System.Linq.ILookup`2<!!1,!!2> [System.Linq]System.Linq.Enumerable::ToLookup<class Sale,int32,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                           [System.Runtime]System.Func`2<!!0,!!1>,
                                                                                                                                           [System.Runtime]System.Func`2<!!0,!!2>)
    IL_0587:  ldsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<int32,int32>,string> Program/'<>c'::'<>9__0_28'
    IL_058c:  dup
    IL_058d:  brtrue.s   IL_05a6

    IL_058f:  pop
    IL_0590:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0595:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_28'([System.Linq]System.Linq.IGrouping`2<int32,int32>)
    IL_059b:  newobj     instance void [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<int32,int32>,string>::.ctor(object,
                                                                                                                                      native int)
    IL_05a0:  dup
    IL_05a1:  stsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<int32,int32>,string> Program/'<>c'::'<>9__0_28'
    IL_05a6:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<[System.Linq]System.Linq.IGrouping`2<int32,int32>,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                             [System.Runtime]System.Func`2<!!0,!!1>)
    IL_05ab:  call       void Program::'<<Main>$>g__Show|0_48'<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_05b0:  nop
    IL_05b1:  ldloc.2
    IL_05b2:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_29'
    IL_05b7:  dup
    IL_05b8:  brtrue.s   IL_05d1

    IL_05ba:  pop
    IL_05bb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05c0:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_29'(class Sale)
    IL_05c6:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_05cb:  dup
    IL_05cc:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_29'
    IL_05d1:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<class Sale,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                     [System.Runtime]System.Func`2<!!0,!!1>)
    IL_05d6:  ldc.i4.7
    IL_05d7:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0[]> [System.Linq]System.Linq.Enumerable::Chunk<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                           int32)
    IL_05dc:  ldsfld     [System.Runtime]System.Func`2<int32[],float64> Program/'<>c'::'<>9__0_30'
    IL_05e1:  dup
    IL_05e2:  brtrue.s   IL_05fb

    IL_05e4:  pop
    IL_05e5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05ea:  ldftn      instance float64 Program/'<>c'::'<<Main>$>b__0_30'(int32[])
    IL_05f0:  newobj     instance void [System.Runtime]System.Func`2<int32[],float64>::.ctor(object,
                                                                                             native int)
    IL_05f5:  dup
    IL_05f6:  stsfld     [System.Runtime]System.Func`2<int32[],float64> Program/'<>c'::'<>9__0_30'
    IL_05fb:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32[],float64>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                    [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0600:  call       void Program::'<<Main>$>g__Show|0_48'<float64>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0605:  nop
    IL_0606:  ldloc.2
    IL_0607:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_31'
    IL_060c:  dup
    IL_060d:  brtrue.s   IL_0626

    IL_060f:  pop
    IL_0610:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0615:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_31'(class Sale)
    IL_061b:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_0620:  dup
    IL_0621:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_31'
    IL_0626:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<class Sale,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                     [System.Runtime]System.Func`2<!!0,!!1>)
    IL_062b:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_32'
    IL_0630:  dup
    IL_0631:  brtrue.s   IL_064a

    IL_0633:  pop
    IL_0634:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0639:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_32'(int32)
    IL_063f:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                        native int)
    IL_0644:  dup
    IL_0645:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_32'
    IL_064a:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::SkipWhile<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                             [System.Runtime]System.Func`2<!!0,bool>)
    IL_064f:  ldsfld     [System.Runtime]System.Func`3<int32,int32,bool> Program/'<>c'::'<>9__0_33'
    IL_0654:  dup
    IL_0655:  brtrue.s   IL_066e

    IL_0657:  pop
    IL_0658:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_065d:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_33'(int32,
                                                                         int32)
    IL_0663:  newobj     instance void [System.Runtime]System.Func`3<int32,int32,bool>::.ctor(object,
                                                                                              native int)
    IL_0668:  dup
    IL_0669:  stsfld     [System.Runtime]System.Func`3<int32,int32,bool> Program/'<>c'::'<>9__0_33'
    IL_066e:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::TakeWhile<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                             [System.Runtime]System.Func`3<!!0,int32,bool>)
    IL_0673:  ldc.i4.2
    IL_0674:  call       [System.Runtime]System.Index [System.Runtime]System.Index::op_Implicit(int32)
    IL_0679:  ldc.i4.2
    IL_067a:  ldc.i4.1
    IL_067b:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                           bool)
    IL_0680:  newobj     instance void [System.Runtime]System.Range::.ctor([System.Runtime]System.Index,
                                                                           [System.Runtime]System.Index)
    IL_0685:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                        [System.Runtime]System.Range)
    IL_068a:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Reverse<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_068f:  ldc.i4.0
    IL_0690:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Append<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          !!0)
    IL_0695:  ldc.i4.m1
    IL_0696:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Prepend<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                           !!0)
    IL_069b:  call       void Program::'<<Main>$>g__Show|0_48'<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_06a0:  nop
    IL_06a1:  ldloc.0
    IL_06a2:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
    IL_06a7:  ldsfld     [System.Runtime]System.Func`2<string,[System.Runtime]System.Collections.Generic.IEnumerable`1<char>> Program/'<>c'::'<>9__0_34'
    IL_06ac:  dup
    IL_06ad:  brtrue.s   IL_06c6

    IL_06af:  pop
    IL_06b0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06b5:  ldftn      instance [System.Runtime]System.Collections.Generic.IEnumerable`1<char> Program/'<>c'::'<<Main>$>b__0_34'(string)
    IL_06bb:  newobj     instance void [System.Runtime]System.Func`2<string,[System.Runtime]System.Collections.Generic.IEnumerable`1<char>>::.ctor(object,
                                                                                                                                                   native int)
    IL_06c0:  dup
    IL_06c1:  stsfld     [System.Runtime]System.Func`2<string,[System.Runtime]System.Collections.Generic.IEnumerable`1<char>> Program/'<>c'::'<>9__0_34'
    IL_06c6:  ldsfld     [System.Runtime]System.Func`3<string,char,char> Program/'<>c'::'<>9__0_35'
    IL_06cb:  dup
    IL_06cc:  brtrue.s   IL_06e5

    IL_06ce:  pop
    IL_06cf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06d4:  ldftn      instance char Program/'<>c'::'<<Main>$>b__0_35'(string,
                                                                         char)
    IL_06da:  newobj     instance void [System.Runtime]System.Func`3<string,char,char>::.ctor(object,
                                                                                              native int)
    IL_06df:  dup
    IL_06e0:  stsfld     [System.Runtime]System.Func`3<string,char,char> Program/'<>c'::'<>9__0_35'
    IL_06e5:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!2> [System.Linq]System.Linq.Enumerable::SelectMany<string,char,char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                         [System.Runtime]System.Func`2<!!0,[System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>>,
                                                                                                                                                         [System.Runtime]System.Func`3<!!0,!!1,!!2>)
    IL_06ea:  ldstr      "aeiou"
    IL_06ef:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Except<char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                         [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_06f4:  ldstr      "xyz"
    IL_06f9:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Union<char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                        [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_06fe:  ldstr      "tmkz"
    IL_0703:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Intersect<char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                            [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0708:  call       void Program::'<<Main>$>g__Show|0_48'<char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_070d:  nop
    IL_070e:  ldc.i4.5
    IL_070f:  newarr     [System.Runtime]System.Object
    IL_0714:  dup
    IL_0715:  ldc.i4.0
    IL_0716:  ldc.i4.1
    IL_0717:  box        [System.Runtime]System.Int32
    IL_071c:  stelem.ref
    IL_071d:  dup
    IL_071e:  ldc.i4.1
    IL_071f:  ldstr      "a"
    IL_0724:  stelem.ref
    IL_0725:  dup
    IL_0726:  ldc.i4.3
    IL_0727:  ldc.r8     2.5
    IL_0730:  box        [System.Runtime]System.Double
    IL_0735:  stelem.ref
    IL_0736:  dup
    IL_0737:  ldc.i4.4
    IL_0738:  ldc.i4.3
    IL_0739:  box        [System.Runtime]System.Int32
    IL_073e:  stelem.ref
    IL_073f:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OfType<int32>([System.Runtime]System.Collections.IEnumerable)
    IL_0744:  ldc.i4.s   9
    IL_0746:  newobj     instance void class '<>z__ReadOnlySingleElementList`1'<int32>::.ctor(!0)
    IL_074b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Concat<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0750:  ldc.i4.1
    IL_0751:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::SkipLast<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                            int32)
    IL_0756:  ldc.i4.5
    IL_0757:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::TakeLast<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                            int32)
    IL_075c:  call       void Program::'<<Main>$>g__Show|0_48'<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0761:  nop
    IL_0762:  ldc.i4.4
    IL_0763:  newarr     Sale
    IL_0768:  dup
    IL_0769:  ldc.i4.0
    IL_076a:  ldloc.2
    IL_076b:  ldsfld     [System.Runtime]System.Func`2<class Sale,[System.Runtime]System.Decimal> Program/'<>c'::'<>9__0_36'
    IL_0770:  dup
    IL_0771:  brtrue.s   IL_078a

    IL_0773:  pop
    IL_0774:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0779:  ldftn      instance [System.Runtime]System.Decimal Program/'<>c'::'<<Main>$>b__0_36'(class Sale)
    IL_077f:  newobj     instance void [System.Runtime]System.Func`2<class Sale,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                       native int)
    IL_0784:  dup
    IL_0785:  stsfld     [System.Runtime]System.Func`2<class Sale,[System.Runtime]System.Decimal> Program/'<>c'::'<>9__0_36'
    IL_078a:  call       !!0 [System.Linq]System.Linq.Enumerable::MaxBy<class Sale,[System.Runtime]System.Decimal>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                   [System.Runtime]System.Func`2<!!0,!!1>)
    IL_078f:  stelem.ref
    IL_0790:  dup
    IL_0791:  ldc.i4.1
    IL_0792:  ldloc.2
    IL_0793:  ldsfld     [System.Runtime]System.Func`2<class Sale,string> Program/'<>c'::'<>9__0_37'
    IL_0798:  dup
    IL_0799:  brtrue.s   IL_07b2

    IL_079b:  pop
    IL_079c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07a1:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_37'(class Sale)
    IL_07a7:  newobj     instance void [System.Runtime]System.Func`2<class Sale,string>::.ctor(object,
                                                                                               native int)
    IL_07ac:  dup
    IL_07ad:  stsfld     [System.Runtime]System.Func`2<class Sale,string> Program/'<>c'::'<>9__0_37'
    IL_07b2:  call       !!0 [System.Linq]System.Linq.Enumerable::MinBy<class Sale,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                           [System.Runtime]System.Func`2<!!0,!!1>)
    IL_07b7:  stelem.ref
    IL_07b8:  dup
    IL_07b9:  ldc.i4.2
    IL_07ba:  ldloc.2
    IL_07bb:  ldsfld     [System.Runtime]System.Func`2<class Sale,bool> Program/'<>c'::'<>9__0_38'
    IL_07c0:  dup
    IL_07c1:  brtrue.s   IL_07da

    IL_07c3:  pop
    IL_07c4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07c9:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_38'(class Sale)
    IL_07cf:  newobj     instance void [System.Runtime]System.Func`2<class Sale,bool>::.ctor(object,
                                                                                             native int)
    IL_07d4:  dup
    IL_07d5:  stsfld     [System.Runtime]System.Func`2<class Sale,bool> Program/'<>c'::'<>9__0_38'
    IL_07da:  call       !!0 [System.Linq]System.Linq.Enumerable::LastOrDefault<class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                            [System.Runtime]System.Func`2<!!0,bool>)
    IL_07df:  stelem.ref
    IL_07e0:  dup
    IL_07e1:  ldc.i4.3
    IL_07e2:  ldloc.2
    IL_07e3:  ldc.i4.2
    IL_07e4:  ldc.i4.1
    IL_07e5:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                           bool)
    IL_07ea:  call       !!0 [System.Linq]System.Linq.Enumerable::ElementAt<class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                        [System.Runtime]System.Index)
    IL_07ef:  stelem.ref
    IL_07f0:  newobj     instance void class '<>z__ReadOnlyArray`1'<class Sale>::.ctor(!0[])
    IL_07f5:  call       void Program::'<<Main>$>g__Show|0_48'<class Sale>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_07fa:  nop
    IL_07fb:  ldc.i4.4
    IL_07fc:  newarr     [System.Runtime]System.Nullable`1<float64>
    IL_0801:  dup
    IL_0802:  ldc.i4.0
    IL_0803:  ldc.i4.3
    IL_0804:  newarr     [System.Runtime]System.Nullable`1<float64>
    IL_0809:  dup
    IL_080a:  ldc.i4.0
    IL_080b:  ldc.i4.1
    IL_080c:  conv.r8
    IL_080d:  newobj     instance void [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
    IL_0812:  stelem     [System.Runtime]System.Nullable`1<float64>
    IL_0817:  dup
    IL_0818:  ldc.i4.2
    IL_0819:  ldc.i4.4
    IL_081a:  conv.r8
    IL_081b:  newobj     instance void [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
    IL_0820:  stelem     [System.Runtime]System.Nullable`1<float64>
    IL_0825:  call       [System.Runtime]System.Nullable`1<float64> [System.Linq]System.Linq.Enumerable::Average([System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Nullable`1<float64>>)
    IL_082a:  stelem     [System.Runtime]System.Nullable`1<float64>
    IL_082f:  dup
    IL_0830:  ldc.i4.1
    IL_0831:  ldc.i4.0
    IL_0832:  newarr     [System.Runtime]System.Nullable`1<float64>
    IL_0837:  call       [System.Runtime]System.Nullable`1<float64> [System.Linq]System.Linq.Enumerable::Max([System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Nullable`1<float64>>)
    IL_083c:  stelem     [System.Runtime]System.Nullable`1<float64>
    IL_0841:  dup
    IL_0842:  ldc.i4.2
    IL_0843:  ldc.i4.2
    IL_0844:  newarr     [System.Runtime]System.Double
    IL_0849:  dup
    IL_084a:  ldc.i4.0
    IL_084b:  ldc.r8     1
    IL_0854:  stelem.r8
    IL_0855:  dup
    IL_0856:  ldc.i4.1
    IL_0857:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_0860:  stelem.r8
    IL_0861:  call       float64 [System.Linq]System.Linq.Enumerable::Min([System.Runtime]System.Collections.Generic.IEnumerable`1<float64>)
    IL_0866:  newobj     instance void [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
    IL_086b:  stelem     [System.Runtime]System.Nullable`1<float64>
    IL_0870:  dup
    IL_0871:  ldc.i4.3
    IL_0872:  ldc.i4.2
    IL_0873:  newarr     [System.Runtime]System.Single
    IL_0878:  dup
    IL_0879:  ldc.i4.0
    IL_087a:  ldc.r4     0.1
    IL_087f:  stelem.r4
    IL_0880:  dup
    IL_0881:  ldc.i4.1
    IL_0882:  ldc.r4     0.2
    IL_0887:  stelem.r4
    IL_0888:  call       float32 [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<float32>)
    IL_088d:  conv.r8
    IL_088e:  newobj     instance void [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
    IL_0893:  stelem     [System.Runtime]System.Nullable`1<float64>
    IL_0898:  newobj     instance void class '<>z__ReadOnlyArray`1'<[System.Runtime]System.Nullable`1<float64>>::.ctor(!0[])
    IL_089d:  call       void Program::'<<Main>$>g__Show|0_48'<[System.Runtime]System.Nullable`1<float64>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_08a2:  nop
    IL_08a3:  ldc.i4.1
    IL_08a4:  ldc.i4.s   10
    IL_08a6:  ldc.i4.4
    IL_08a7:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Sequence<int32>(!!0,
                                                                                                                                            !!0,
                                                                                                                                            !!0)
    IL_08ac:  ldc.i4.s   100
    IL_08ae:  ldc.i4.s   -7
    IL_08b0:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::InfiniteSequence<int32>(!!0,
                                                                                                                                                    !!0)
    IL_08b5:  ldc.i4.3
    IL_08b6:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                        int32)
    IL_08bb:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Concat<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_08c0:  call       void Program::'<<Main>$>g__Show|0_48'<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_08c5:  nop
    IL_08c6:  ldloc.0
    IL_08c7:  ldc.i4.0
    IL_08c8:  stfld      int32 Program/'<>c__DisplayClass0_0'::calls
    IL_08cd:  ldloc.2
    IL_08ce:  ldloc.0
    IL_08cf:  ldftn      instance int32 Program/'<>c__DisplayClass0_0'::'<<Main>$>b__39'(class Sale)
    IL_08d5:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_08da:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<class Sale,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                     [System.Runtime]System.Func`2<!!0,!!1>)
    IL_08df:  stloc.s    V_4
    IL_08e1:  ldc.i4.s   9
    IL_08e3:  newarr     [System.Runtime]System.Int32
    IL_08e8:  dup
    IL_08e9:  ldc.i4.0
    IL_08ea:  ldloc.0
    IL_08eb:  ldfld      int32 Program/'<>c__DisplayClass0_0'::calls
    IL_08f0:  stelem.i4
    IL_08f1:  dup
    IL_08f2:  ldc.i4.1
    IL_08f3:  ldloc.s    V_4
    IL_08f5:  call       int32 [System.Linq]System.Linq.Enumerable::Count<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_08fa:  stelem.i4
    IL_08fb:  dup
    IL_08fc:  ldc.i4.2
    IL_08fd:  ldloc.0
    IL_08fe:  ldfld      int32 Program/'<>c__DisplayClass0_0'::calls
    IL_0903:  stelem.i4
    IL_0904:  dup
    IL_0905:  ldc.i4.3
    IL_0906:  ldloc.s    V_4
    IL_0908:  call       !!0 [System.Linq]System.Linq.Enumerable::Last<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_090d:  stelem.i4
    IL_090e:  dup
    IL_090f:  ldc.i4.4
    IL_0910:  ldloc.0
    IL_0911:  ldfld      int32 Program/'<>c__DisplayClass0_0'::calls
    IL_0916:  stelem.i4
    IL_0917:  dup
    IL_0918:  ldc.i4.5
    IL_0919:  ldloc.s    V_4
    IL_091b:  ldc.i4.3
    IL_091c:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Skip<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                        int32)
    IL_0921:  call       !!0 [System.Linq]System.Linq.Enumerable::First<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0926:  stelem.i4
    IL_0927:  dup
    IL_0928:  ldc.i4.6
    IL_0929:  ldloc.0
    IL_092a:  ldfld      int32 Program/'<>c__DisplayClass0_0'::calls
    IL_092f:  stelem.i4
    IL_0930:  dup
    IL_0931:  ldc.i4.7
    IL_0932:  ldloc.s    V_4
    IL_0934:  call       bool [System.Linq]System.Linq.Enumerable::Any<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0939:  brtrue.s   IL_093e

    IL_093b:  ldc.i4.0
    IL_093c:  br.s       IL_093f

    IL_093e:  ldc.i4.1
    IL_093f:  stelem.i4
    IL_0940:  dup
    IL_0941:  ldc.i4.8
    IL_0942:  ldloc.0
    IL_0943:  ldfld      int32 Program/'<>c__DisplayClass0_0'::calls
    IL_0948:  stelem.i4
    IL_0949:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
    IL_094e:  call       void Program::'<<Main>$>g__Show|0_48'<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0953:  nop
    IL_0954:  ldc.i4.3
    IL_0955:  newarr     [System.Runtime]System.Int32
    IL_095a:  dup
    IL_095b:  ldc.i4.0
    IL_095c:  ldloc.s    V_4
    IL_095e:  ldloca.s   V_5
    IL_0960:  call       bool [System.Linq]System.Linq.Enumerable::TryGetNonEnumeratedCount<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                   int32&)
    IL_0965:  brtrue.s   IL_096a

    IL_0967:  ldc.i4.m1
    IL_0968:  br.s       IL_096c

    IL_096a:  ldloc.s    V_5
    IL_096c:  stelem.i4
    IL_096d:  dup
    IL_096e:  ldc.i4.1
    IL_096f:  ldloc.s    V_4
    IL_0971:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_40'
    IL_0976:  dup
    IL_0977:  brtrue.s   IL_0990

    IL_0979:  pop
    IL_097a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_097f:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_40'(int32)
    IL_0985:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                        native int)
    IL_098a:  dup
    IL_098b:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_40'
    IL_0990:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                         [System.Runtime]System.Func`2<!!0,bool>)
    IL_0995:  ldc.i4.2
    IL_0996:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                        int32)
    IL_099b:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_09a0:  ldlen
    IL_09a1:  conv.i4
    IL_09a2:  stelem.i4
    IL_09a3:  dup
    IL_09a4:  ldc.i4.2
    IL_09a5:  ldloc.0
    IL_09a6:  ldfld      int32 Program/'<>c__DisplayClass0_0'::calls
    IL_09ab:  stelem.i4
    IL_09ac:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
    IL_09b1:  call       void Program::'<<Main>$>g__Show|0_48'<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_09b6:  nop
    IL_09b7:  ldc.i4.0
    IL_09b8:  ldc.i4.s   40
    IL_09ba:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_09bf:  ldloc.0
    IL_09c0:  ldftn      instance [System.Runtime]System.ValueTuple`2<int32,int32> Program/'<>c__DisplayClass0_0'::'<<Main>$>b__41'(int32)
    IL_09c6:  newobj     instance void [System.Runtime]System.Func`2<int32,[System.Runtime]System.ValueTuple`2<int32,int32>>::.ctor(object,
                                                                                                                                    native int)
    IL_09cb:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,[System.Runtime]System.ValueTuple`2<int32,int32>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                           [System.Runtime]System.Func`2<!!0,!!1>)
    IL_09d0:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<[System.Runtime]System.ValueTuple`2<int32,int32>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_09d5:  stloc.s    V_6
    IL_09d7:  ldloc.s    V_6
    IL_09d9:  ldsfld     [System.Runtime]System.Comparison`1<[System.Runtime]System.ValueTuple`2<int32,int32>> Program/'<>c'::'<>9__0_42'
    IL_09de:  dup
    IL_09df:  brtrue.s   IL_09f8

    IL_09e1:  pop
    IL_09e2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09e7:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_42'([System.Runtime]System.ValueTuple`2<int32,int32>,
                                                                          [System.Runtime]System.ValueTuple`2<int32,int32>)
    IL_09ed:  newobj     instance void [System.Runtime]System.Comparison`1<[System.Runtime]System.ValueTuple`2<int32,int32>>::.ctor(object,
                                                                                                                                    native int)
    IL_09f2:  dup
    IL_09f3:  stsfld     [System.Runtime]System.Comparison`1<[System.Runtime]System.ValueTuple`2<int32,int32>> Program/'<>c'::'<>9__0_42'
    IL_09f8:  call       void [System.Runtime]System.Array::Sort<[System.Runtime]System.ValueTuple`2<int32,int32>>(!!0[],
                                                                                                                   [System.Runtime]System.Comparison`1<!!0>)
    IL_09fd:  nop
    IL_09fe:  ldloc.s    V_6
    IL_0a00:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.ValueTuple`2<int32,int32>,int32> Program/'<>c'::'<>9__0_43'
    IL_0a05:  dup
    IL_0a06:  brtrue.s   IL_0a1f

    IL_0a08:  pop
    IL_0a09:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a0e:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_43'([System.Runtime]System.ValueTuple`2<int32,int32>)
    IL_0a14:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.ValueTuple`2<int32,int32>,int32>::.ctor(object,
                                                                                                                                    native int)
    IL_0a19:  dup
    IL_0a1a:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.ValueTuple`2<int32,int32>,int32> Program/'<>c'::'<>9__0_43'
    IL_0a1f:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<[System.Runtime]System.ValueTuple`2<int32,int32>,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                           [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0a24:  call       void Program::'<<Main>$>g__Show|0_48'<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0a29:  nop
    IL_0a2a:  ldloc.0
    IL_0a2b:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
    IL_0a30:  ldloc.0
    IL_0a31:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
    IL_0a36:  callvirt   instance void [System.Runtime]System.Random::Shuffle<string>(!!0[])
    IL_0a3b:  nop
    IL_0a3c:  ldloc.0
    IL_0a3d:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
    IL_0a42:  ldloc.0
    IL_0a43:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
    IL_0a48:  ldloc.0
    IL_0a49:  ldfld      string[] Program/'<>c__DisplayClass0_0'::products
    IL_0a4e:  ldc.i4.3
    IL_0a4f:  callvirt   instance !!0[] [System.Runtime]System.Random::GetItems<string>(!!0[],
                                                                                        int32)
    IL_0a54:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Concat<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0a59:  call       void Program::'<<Main>$>g__Show|0_48'<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0a5e:  nop
    IL_0a5f:  ldc.i4.4
    IL_0a60:  newarr     [System.Runtime]System.Double
    IL_0a65:  dup
    IL_0a66:  ldc.i4.0
    IL_0a67:  ldloc.0
    IL_0a68:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
    IL_0a6d:  callvirt   instance float64 [System.Runtime]System.Random::NextDouble()
    IL_0a72:  stelem.r8
    IL_0a73:  dup
    IL_0a74:  ldc.i4.1
    IL_0a75:  ldloc.0
    IL_0a76:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
    IL_0a7b:  callvirt   instance float32 [System.Runtime]System.Random::NextSingle()
    IL_0a80:  conv.r8
    IL_0a81:  stelem.r8
    IL_0a82:  dup
    IL_0a83:  ldc.i4.2
    IL_0a84:  ldloc.0
    IL_0a85:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
    IL_0a8a:  ldc.i4     0x3e8
    IL_0a8f:  conv.i8
    IL_0a90:  callvirt   instance int64 [System.Runtime]System.Random::NextInt64(int64)
    IL_0a95:  conv.r8
    IL_0a96:  stelem.r8
    IL_0a97:  dup
    IL_0a98:  ldc.i4.3
    IL_0a99:  ldloc.0
    IL_0a9a:  ldfld      [System.Runtime]System.Random Program/'<>c__DisplayClass0_0'::random
    IL_0a9f:  ldc.i4     0x80000000
    IL_0aa4:  ldc.i4     0x7fffffff
    IL_0aa9:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32,
                                                                            int32)
    IL_0aae:  conv.r8
    IL_0aaf:  stelem.r8
    IL_0ab0:  newobj     instance void class '<>z__ReadOnlyArray`1'<float64>::.ctor(!0[])
    IL_0ab5:  call       void Program::'<<Main>$>g__Show|0_48'<float64>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0aba:  nop
    IL_0abb:  ldloc.0
    IL_0abc:  ldloc.2
    IL_0abd:  ldsfld     [System.Runtime]System.Func`2<class Sale,[System.Runtime]System.ValueTuple`2<int32,int32>> Program/'<>c'::'<>9__0_44'
    IL_0ac2:  dup
    IL_0ac3:  brtrue.s   IL_0adc

    IL_0ac5:  pop
    IL_0ac6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0acb:  ldftn      instance [System.Runtime]System.ValueTuple`2<int32,int32> Program/'<>c'::'<<Main>$>b__0_44'(class Sale)
    IL_0ad1:  newobj     instance void [System.Runtime]System.Func`2<class Sale,[System.Runtime]System.ValueTuple`2<int32,int32>>::.ctor(object,
                                                                                                                                         native int)
    IL_0ad6:  dup
    IL_0ad7:  stsfld     [System.Runtime]System.Func`2<class Sale,[System.Runtime]System.ValueTuple`2<int32,int32>> Program/'<>c'::'<>9__0_44'
    IL_0adc:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<class Sale,[System.Runtime]System.ValueTuple`2<int32,int32>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0ae1:  newobj     instance void [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<!0,!1>>)
    IL_0ae6:  stfld      [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32> Program/'<>c__DisplayClass0_0'::queue
    IL_0aeb:  ldc.i4.0
    IL_0aec:  ldc.i4.s   12
    IL_0aee:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_0af3:  ldloc.0
    IL_0af4:  ldftn      instance int32 Program/'<>c__DisplayClass0_0'::'<<Main>$>b__45'(int32)
    IL_0afa:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_0aff:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0b04:  call       void Program::'<<Main>$>g__Show|0_48'<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0b09:  nop
    IL_0b0a:  ldloc.2
    IL_0b0b:  ldsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_46'
    IL_0b10:  dup
    IL_0b11:  brtrue.s   IL_0b2a

    IL_0b13:  pop
    IL_0b14:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b19:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_46'(class Sale)
    IL_0b1f:  newobj     instance void [System.Runtime]System.Func`2<class Sale,int32>::.ctor(object,
                                                                                              native int)
    IL_0b24:  dup
    IL_0b25:  stsfld     [System.Runtime]System.Func`2<class Sale,int32> Program/'<>c'::'<>9__0_46'
    IL_0b2a:  ldsfld     [System.Runtime]System.Func`2<class Sale,string> Program/'<>c'::'<>9__0_47'
    IL_0b2f:  dup
    IL_0b30:  brtrue.s   IL_0b49

    IL_0b32:  pop
    IL_0b33:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b38:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_47'(class Sale)
    IL_0b3e:  newobj     instance void [System.Runtime]System.Func`2<class Sale,string>::.ctor(object,
                                                                                               native int)
    IL_0b43:  dup
    IL_0b44:  stsfld     [System.Runtime]System.Func`2<class Sale,string> Program/'<>c'::'<>9__0_47'
    IL_0b49:  call       [System.Collections]System.Collections.Generic.Dictionary`2<!!1,!!2> [System.Linq]System.Linq.Enumerable::ToDictionary<class Sale,int32,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                         [System.Runtime]System.Func`2<!!0,!!1>,
                                                                                                                                                                         [System.Runtime]System.Func`2<!!0,!!2>)
    IL_0b4e:  stloc.s    V_7
    IL_0b50:  nop
    IL_0b51:  ldloc.s    V_7
    IL_0b53:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<int32,string>::get_Keys()
    IL_0b58:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_50'
    IL_0b5d:  dup
    IL_0b5e:  brtrue.s   IL_0b77

    IL_0b60:  pop
    IL_0b61:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b66:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_50'(int32)
    IL_0b6c:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                        native int)
    IL_0b71:  dup
    IL_0b72:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_50'
    IL_0b77:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                         [System.Runtime]System.Func`2<!!0,bool>)
    IL_0b7c:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0b81:  callvirt   instance [System.Collections]System.Collections.Generic.List`1/Enumerator<!0> [System.Collections]System.Collections.Generic.List`1<int32>::GetEnumerator()
    IL_0b86:  stloc.s    V_15
    .try
    {
      IL_0b88:  br.s       IL_0b9d

      IL_0b8a:  ldloca.s   V_15
      IL_0b8c:  call       instance !0 [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::get_Current()
      IL_0b91:  stloc.s    V_16
      IL_0b93:  ldloc.s    V_7
      IL_0b95:  ldloc.s    V_16
      IL_0b97:  callvirt   instance bool [System.Collections]System.Collections.Generic.Dictionary`2<int32,string>::Remove(!0)
      IL_0b9c:  pop
      IL_0b9d:  ldloca.s   V_15
      IL_0b9f:  call       instance bool [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::MoveNext()
      IL_0ba4:  brtrue.s   IL_0b8a

      IL_0ba6:  leave.s    IL_0bb7

    }  // end .try
    finally
    {
      IL_0ba8:  ldloca.s   V_15
      IL_0baa:  constrained. [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>
      IL_0bb0:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0bb5:  nop
      IL_0bb6:  endfinally
    }  // end handler
    IL_0bb7:  nop
    IL_0bb8:  ldc.i4.3
    IL_0bb9:  newarr     [System.Runtime]System.Int32
    IL_0bbe:  dup
    IL_0bbf:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'22835A3D1505B4A0408C87755EF6243B56B8D1FDFA057613798074173736B55A'
    IL_0bc4:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0bc9:  stloc.s    V_17
    IL_0bcb:  ldc.i4.0
    IL_0bcc:  stloc.s    V_18
    IL_0bce:  br.s       IL_0bec

    IL_0bd0:  ldloc.s    V_17
    IL_0bd2:  ldloc.s    V_18
    IL_0bd4:  ldelem.i4
    IL_0bd5:  stloc.s    V_19
    IL_0bd7:  ldloc.s    V_7
    IL_0bd9:  ldloc.s    V_19
    IL_0bdb:  ldstr      "new"
    IL_0be0:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,string>::set_Item(!0,
                                                                                                                           !1)
    IL_0be5:  nop
    IL_0be6:  ldloc.s    V_18
    IL_0be8:  ldc.i4.1
    IL_0be9:  add
    IL_0bea:  stloc.s    V_18
    IL_0bec:  ldloc.s    V_18
    IL_0bee:  ldloc.s    V_17
    IL_0bf0:  ldlen
    IL_0bf1:  conv.i4
    IL_0bf2:  blt.s      IL_0bd0

    IL_0bf4:  ldloc.s    V_7
    IL_0bf6:  call       void Program::'<<Main>$>g__Show|0_48'<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,string>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0bfb:  nop
    IL_0bfc:  ldloc.s    V_7
    IL_0bfe:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<int32,string>::get_Keys()
    IL_0c03:  newobj     instance void [System.Collections]System.Collections.Generic.SortedSet`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0c08:  stloc.s    V_8
    IL_0c0a:  ldloc.s    V_8
    IL_0c0c:  ldc.i4.s   10
    IL_0c0e:  ldc.i4.s   50
    IL_0c10:  callvirt   instance [System.Collections]System.Collections.Generic.SortedSet`1<!0> [System.Collections]System.Collections.Generic.SortedSet`1<int32>::GetViewBetween(!0,
                                                                                                                                                                                   !0)
    IL_0c15:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerable`1<!0> [System.Collections]System.Collections.Generic.SortedSet`1<int32>::Reverse()
    IL_0c1a:  call       void Program::'<<Main>$>g__Show|0_48'<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0c1f:  nop
    IL_0c20:  ldloca.s   V_20
    IL_0c22:  ldc.i4.4
    IL_0c23:  ldc.i4.5
    IL_0c24:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0c29:  ldloca.s   V_20
    IL_0c2b:  ldloc.s    V_7
    IL_0c2d:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0c32:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Type>(!!0)
    IL_0c37:  nop
    IL_0c38:  ldloca.s   V_20
    IL_0c3a:  ldstr      " "
    IL_0c3f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0c44:  nop
    IL_0c45:  ldloca.s   V_20
    IL_0c47:  ldloc.s    V_7
    IL_0c49:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<int32,string>::get_Keys()
    IL_0c4e:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0c53:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0c58:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0c5d:  nop
    IL_0c5e:  ldloca.s   V_20
    IL_0c60:  ldstr      " "
    IL_0c65:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0c6a:  nop
    IL_0c6b:  ldloca.s   V_20
    IL_0c6d:  ldloc.2
    IL_0c6e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Collections]System.Collections.Generic.List`1<class Sale>>(!!0)
    IL_0c73:  nop
    IL_0c74:  ldloca.s   V_20
    IL_0c76:  ldstr      " "
    IL_0c7b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0c80:  nop
    IL_0c81:  ldloca.s   V_20
    IL_0c83:  ldc.i4.1
    IL_0c84:  ldstr      "a"
    IL_0c89:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_0c8e:  box        [System.Runtime]System.ValueTuple`2<int32,string>
    IL_0c93:  call       instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0c98:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0c9d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0ca2:  nop
    IL_0ca3:  ldloca.s   V_20
    IL_0ca5:  ldstr      " "
    IL_0caa:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0caf:  nop
    IL_0cb0:  ldloca.s   V_20
    IL_0cb2:  ldloc.s    V_8
    IL_0cb4:  callvirt   instance !0 [System.Collections]System.Collections.Generic.SortedSet`1<int32>::get_Min()
    IL_0cb9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0cbe:  nop
    IL_0cbf:  ldloca.s   V_20
    IL_0cc1:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0cc6:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0ccb:  nop
    IL_0ccc:  nop
    IL_0ccd:  ret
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

  .method assembly hidebysig static void 
          '<<Main>$>g__Show|0_48'<T>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!T> items) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldstr      " | "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Join<!!0>(string,
                                                                         [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method Program::'<<Main>$>g__Show|0_48'

} // end of class Program

.class private auto ansi beforefieldinit Customer
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IEquatable`1<class Customer>
{
  .field private initonly int32 '<Id>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly string '<Name>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly string '<City>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 Id,
                               string Name,
                               string City) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Customer::'<Id>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      string Customer::'<Name>k__BackingField'
    IL_000e:  ldarg.0
    IL_000f:  ldarg.3
    IL_0010:  stfld      string Customer::'<City>k__BackingField'
    IL_0015:  ldarg.0
    IL_0016:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_001b:  nop
    IL_001c:  ret
  } // end of method Customer::.ctor

  .method family hidebysig newslot specialname virtual 
          instance [System.Runtime]System.Type 
          get_EqualityContract() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldtoken    Customer
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ret
  } // end of method Customer::get_EqualityContract

  .method public hidebysig specialname instance int32 
          get_Id() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Customer::'<Id>k__BackingField'
    IL_0006:  ret
  } // end of method Customer::get_Id

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Id(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Customer::'<Id>k__BackingField'
    IL_0007:  ret
  } // end of method Customer::set_Id

  .method public hidebysig specialname instance string 
          get_Name() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Customer::'<Name>k__BackingField'
    IL_0006:  ret
  } // end of method Customer::get_Name

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Name(string 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Customer::'<Name>k__BackingField'
    IL_0007:  ret
  } // end of method Customer::set_Name

  .method public hidebysig specialname instance string 
          get_City() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Customer::'<City>k__BackingField'
    IL_0006:  ret
  } // end of method Customer::get_City

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_City(string 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Customer::'<City>k__BackingField'
    IL_0007:  ret
  } // end of method Customer::set_City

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
    IL_0007:  ldstr      "Customer"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance bool Customer::PrintMembers([System.Runtime]System.Text.StringBuilder)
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
  } // end of method Customer::ToString

  .method family hidebysig newslot virtual 
          instance bool  PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    IL_0005:  ldarg.1
    IL_0006:  ldstr      "Id = "
    IL_000b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0010:  pop
    IL_0011:  ldarg.1
    IL_0012:  ldarg.0
    IL_0013:  call       instance int32 Customer::get_Id()
    IL_0018:  stloc.0
    IL_0019:  ldloca.s   V_0
    IL_001b:  constrained. [System.Runtime]System.Int32
    IL_0021:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0026:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_002b:  pop
    IL_002c:  ldarg.1
    IL_002d:  ldstr      ", Name = "
    IL_0032:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0037:  pop
    IL_0038:  ldarg.1
    IL_0039:  ldarg.0
    IL_003a:  call       instance string Customer::get_Name()
    IL_003f:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_0044:  pop
    IL_0045:  ldarg.1
    IL_0046:  ldstr      ", City = "
    IL_004b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0050:  pop
    IL_0051:  ldarg.1
    IL_0052:  ldarg.0
    IL_0053:  call       instance string Customer::get_City()
    IL_0058:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_005d:  pop
    IL_005e:  ldc.i4.1
    IL_005f:  ret
  } // end of method Customer::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Customer left,
                              class Customer right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Customer::op_Equality(class Customer,
                                                    class Customer)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Customer::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Customer left,
                            class Customer right) cil managed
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
    IL_0009:  callvirt   instance bool Customer::Equals(class Customer)
    IL_000e:  br.s       IL_0011

    IL_0010:  ldc.i4.0
    IL_0011:  br.s       IL_0014

    IL_0013:  ldc.i4.1
    IL_0014:  ret
  } // end of method Customer::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance [System.Runtime]System.Type Customer::get_EqualityContract()
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      int32 Customer::'<Id>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ldc.i4     0xa5555529
    IL_002c:  mul
    IL_002d:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      string Customer::'<Name>k__BackingField'
    IL_0038:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_003d:  add
    IL_003e:  ldc.i4     0xa5555529
    IL_0043:  mul
    IL_0044:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0049:  ldarg.0
    IL_004a:  ldfld      string Customer::'<City>k__BackingField'
    IL_004f:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_0054:  add
    IL_0055:  ret
  } // end of method Customer::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  isinst     Customer
    IL_0007:  callvirt   instance bool Customer::Equals(class Customer)
    IL_000c:  ret
  } // end of method Customer::Equals

  .method public hidebysig newslot virtual 
          instance bool  Equals(class Customer other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_0065

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_0062

    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance [System.Runtime]System.Type Customer::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Customer::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_0062

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      int32 Customer::'<Id>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      int32 Customer::'<Id>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0030:  brfalse.s  IL_0062

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      string Customer::'<Name>k__BackingField'
    IL_003d:  ldarg.1
    IL_003e:  ldfld      string Customer::'<Name>k__BackingField'
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0048:  brfalse.s  IL_0062

    IL_004a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_004f:  ldarg.0
    IL_0050:  ldfld      string Customer::'<City>k__BackingField'
    IL_0055:  ldarg.1
    IL_0056:  ldfld      string Customer::'<City>k__BackingField'
    IL_005b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0060:  br.s       IL_0063

    IL_0062:  ldc.i4.0
    IL_0063:  br.s       IL_0066

    IL_0065:  ldc.i4.1
    IL_0066:  ret
  } // end of method Customer::Equals

  .method public hidebysig newslot virtual 
          instance class Customer  '<Clone>$'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Customer::.ctor(class Customer)
    IL_0006:  ret
  } // end of method Customer::'<Clone>$'

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor(class Customer original) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  ldfld      int32 Customer::'<Id>k__BackingField'
    IL_000e:  stfld      int32 Customer::'<Id>k__BackingField'
    IL_0013:  ldarg.0
    IL_0014:  ldarg.1
    IL_0015:  ldfld      string Customer::'<Name>k__BackingField'
    IL_001a:  stfld      string Customer::'<Name>k__BackingField'
    IL_001f:  ldarg.0
    IL_0020:  ldarg.1
    IL_0021:  ldfld      string Customer::'<City>k__BackingField'
    IL_0026:  stfld      string Customer::'<City>k__BackingField'
    IL_002b:  nop
    IL_002c:  ret
  } // end of method Customer::.ctor

  .method public hidebysig instance void 
          Deconstruct([out] int32& Id,
                      [out] string& Name,
                      [out] string& City) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32 Customer::get_Id()
    IL_0007:  stind.i4
    IL_0008:  ldarg.2
    IL_0009:  ldarg.0
    IL_000a:  call       instance string Customer::get_Name()
    IL_000f:  stind.ref
    IL_0010:  ldarg.3
    IL_0011:  ldarg.0
    IL_0012:  call       instance string Customer::get_City()
    IL_0017:  stind.ref
    IL_0018:  ret
  } // end of method Customer::Deconstruct

  .property instance [System.Runtime]System.Type
          EqualityContract()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance [System.Runtime]System.Type Customer::get_EqualityContract()
  } // end of property Customer::EqualityContract
  .property instance int32 Id()
  {
    .get instance int32 Customer::get_Id()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Customer::set_Id(int32)
  } // end of property Customer::Id
  .property instance string Name()
  {
    .get instance string Customer::get_Name()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Customer::set_Name(string)
  } // end of property Customer::Name
  .property instance string City()
  {
    .get instance string Customer::get_City()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Customer::set_City(string)
  } // end of property Customer::City
} // end of class Customer

.class private auto ansi beforefieldinit Sale
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IEquatable`1<class Sale>
{
  .field private initonly int32 '<Id>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly int32 '<CustomerId>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly string '<Product>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly [System.Runtime]System.Decimal '<Amount>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 Id,
                               int32 CustomerId,
                               string Product,
                               [System.Runtime]System.Decimal Amount) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Sale::'<Id>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      int32 Sale::'<CustomerId>k__BackingField'
    IL_000e:  ldarg.0
    IL_000f:  ldarg.3
    IL_0010:  stfld      string Sale::'<Product>k__BackingField'
    IL_0015:  ldarg.0
    IL_0016:  ldarg.s    Amount
    IL_0018:  stfld      [System.Runtime]System.Decimal Sale::'<Amount>k__BackingField'
    IL_001d:  ldarg.0
    IL_001e:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0023:  nop
    IL_0024:  ret
  } // end of method Sale::.ctor

  .method family hidebysig newslot specialname virtual 
          instance [System.Runtime]System.Type 
          get_EqualityContract() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldtoken    Sale
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ret
  } // end of method Sale::get_EqualityContract

  .method public hidebysig specialname instance int32 
          get_Id() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Sale::'<Id>k__BackingField'
    IL_0006:  ret
  } // end of method Sale::get_Id

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Id(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Sale::'<Id>k__BackingField'
    IL_0007:  ret
  } // end of method Sale::set_Id

  .method public hidebysig specialname instance int32 
          get_CustomerId() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Sale::'<CustomerId>k__BackingField'
    IL_0006:  ret
  } // end of method Sale::get_CustomerId

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_CustomerId(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Sale::'<CustomerId>k__BackingField'
    IL_0007:  ret
  } // end of method Sale::set_CustomerId

  .method public hidebysig specialname instance string 
          get_Product() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Sale::'<Product>k__BackingField'
    IL_0006:  ret
  } // end of method Sale::get_Product

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Product(string 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Sale::'<Product>k__BackingField'
    IL_0007:  ret
  } // end of method Sale::set_Product

  .method public hidebysig specialname instance [System.Runtime]System.Decimal 
          get_Amount() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.Decimal Sale::'<Amount>k__BackingField'
    IL_0006:  ret
  } // end of method Sale::get_Amount

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Amount([System.Runtime]System.Decimal 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.Decimal Sale::'<Amount>k__BackingField'
    IL_0007:  ret
  } // end of method Sale::set_Amount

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
    IL_0007:  ldstr      "Sale"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance bool Sale::PrintMembers([System.Runtime]System.Text.StringBuilder)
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
  } // end of method Sale::ToString

  .method family hidebysig newslot virtual 
          instance bool  PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init (int32 V_0,
             [System.Runtime]System.Decimal V_1)
    IL_0000:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    IL_0005:  ldarg.1
    IL_0006:  ldstr      "Id = "
    IL_000b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0010:  pop
    IL_0011:  ldarg.1
    IL_0012:  ldarg.0
    IL_0013:  call       instance int32 Sale::get_Id()
    IL_0018:  stloc.0
    IL_0019:  ldloca.s   V_0
    IL_001b:  constrained. [System.Runtime]System.Int32
    IL_0021:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0026:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_002b:  pop
    IL_002c:  ldarg.1
    IL_002d:  ldstr      ", CustomerId = "
    IL_0032:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0037:  pop
    IL_0038:  ldarg.1
    IL_0039:  ldarg.0
    IL_003a:  call       instance int32 Sale::get_CustomerId()
    IL_003f:  stloc.0
    IL_0040:  ldloca.s   V_0
    IL_0042:  constrained. [System.Runtime]System.Int32
    IL_0048:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_004d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0052:  pop
    IL_0053:  ldarg.1
    IL_0054:  ldstr      ", Product = "
    IL_0059:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_005e:  pop
    IL_005f:  ldarg.1
    IL_0060:  ldarg.0
    IL_0061:  call       instance string Sale::get_Product()
    IL_0066:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_006b:  pop
    IL_006c:  ldarg.1
    IL_006d:  ldstr      ", Amount = "
    IL_0072:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0077:  pop
    IL_0078:  ldarg.1
    IL_0079:  ldarg.0
    IL_007a:  call       instance [System.Runtime]System.Decimal Sale::get_Amount()
    IL_007f:  stloc.1
    IL_0080:  ldloca.s   V_1
    IL_0082:  constrained. [System.Runtime]System.Decimal
    IL_0088:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_008d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0092:  pop
    IL_0093:  ldc.i4.1
    IL_0094:  ret
  } // end of method Sale::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Sale left,
                              class Sale right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Sale::op_Equality(class Sale,
                                                class Sale)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Sale::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Sale left,
                            class Sale right) cil managed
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
    IL_0009:  callvirt   instance bool Sale::Equals(class Sale)
    IL_000e:  br.s       IL_0011

    IL_0010:  ldc.i4.0
    IL_0011:  br.s       IL_0014

    IL_0013:  ldc.i4.1
    IL_0014:  ret
  } // end of method Sale::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance [System.Runtime]System.Type Sale::get_EqualityContract()
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      int32 Sale::'<Id>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ldc.i4     0xa5555529
    IL_002c:  mul
    IL_002d:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      int32 Sale::'<CustomerId>k__BackingField'
    IL_0038:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_003d:  add
    IL_003e:  ldc.i4     0xa5555529
    IL_0043:  mul
    IL_0044:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0049:  ldarg.0
    IL_004a:  ldfld      string Sale::'<Product>k__BackingField'
    IL_004f:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_0054:  add
    IL_0055:  ldc.i4     0xa5555529
    IL_005a:  mul
    IL_005b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Decimal>::get_Default()
    IL_0060:  ldarg.0
    IL_0061:  ldfld      [System.Runtime]System.Decimal Sale::'<Amount>k__BackingField'
    IL_0066:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Decimal>::GetHashCode(!0)
    IL_006b:  add
    IL_006c:  ret
  } // end of method Sale::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  isinst     Sale
    IL_0007:  callvirt   instance bool Sale::Equals(class Sale)
    IL_000c:  ret
  } // end of method Sale::Equals

  .method public hidebysig newslot virtual 
          instance bool  Equals(class Sale other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_007d

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_007a

    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance [System.Runtime]System.Type Sale::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Sale::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_007a

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      int32 Sale::'<Id>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      int32 Sale::'<Id>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0030:  brfalse.s  IL_007a

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      int32 Sale::'<CustomerId>k__BackingField'
    IL_003d:  ldarg.1
    IL_003e:  ldfld      int32 Sale::'<CustomerId>k__BackingField'
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0048:  brfalse.s  IL_007a

    IL_004a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_004f:  ldarg.0
    IL_0050:  ldfld      string Sale::'<Product>k__BackingField'
    IL_0055:  ldarg.1
    IL_0056:  ldfld      string Sale::'<Product>k__BackingField'
    IL_005b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0060:  brfalse.s  IL_007a

    IL_0062:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Decimal>::get_Default()
    IL_0067:  ldarg.0
    IL_0068:  ldfld      [System.Runtime]System.Decimal Sale::'<Amount>k__BackingField'
    IL_006d:  ldarg.1
    IL_006e:  ldfld      [System.Runtime]System.Decimal Sale::'<Amount>k__BackingField'
    IL_0073:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Decimal>::Equals(!0,
                                                                                                                                                 !0)
    IL_0078:  br.s       IL_007b

    IL_007a:  ldc.i4.0
    IL_007b:  br.s       IL_007e

    IL_007d:  ldc.i4.1
    IL_007e:  ret
  } // end of method Sale::Equals

  .method public hidebysig newslot virtual 
          instance class Sale  '<Clone>$'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Sale::.ctor(class Sale)
    IL_0006:  ret
  } // end of method Sale::'<Clone>$'

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor(class Sale original) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  ldfld      int32 Sale::'<Id>k__BackingField'
    IL_000e:  stfld      int32 Sale::'<Id>k__BackingField'
    IL_0013:  ldarg.0
    IL_0014:  ldarg.1
    IL_0015:  ldfld      int32 Sale::'<CustomerId>k__BackingField'
    IL_001a:  stfld      int32 Sale::'<CustomerId>k__BackingField'
    IL_001f:  ldarg.0
    IL_0020:  ldarg.1
    IL_0021:  ldfld      string Sale::'<Product>k__BackingField'
    IL_0026:  stfld      string Sale::'<Product>k__BackingField'
    IL_002b:  ldarg.0
    IL_002c:  ldarg.1
    IL_002d:  ldfld      [System.Runtime]System.Decimal Sale::'<Amount>k__BackingField'
    IL_0032:  stfld      [System.Runtime]System.Decimal Sale::'<Amount>k__BackingField'
    IL_0037:  nop
    IL_0038:  ret
  } // end of method Sale::.ctor

  .method public hidebysig instance void 
          Deconstruct([out] int32& Id,
                      [out] int32& CustomerId,
                      [out] string& Product,
                      [out] [System.Runtime]System.Decimal& Amount) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32 Sale::get_Id()
    IL_0007:  stind.i4
    IL_0008:  ldarg.2
    IL_0009:  ldarg.0
    IL_000a:  call       instance int32 Sale::get_CustomerId()
    IL_000f:  stind.i4
    IL_0010:  ldarg.3
    IL_0011:  ldarg.0
    IL_0012:  call       instance string Sale::get_Product()
    IL_0017:  stind.ref
    IL_0018:  ldarg.s    Amount
    IL_001a:  ldarg.0
    IL_001b:  call       instance [System.Runtime]System.Decimal Sale::get_Amount()
    IL_0020:  stobj      [System.Runtime]System.Decimal
    IL_0025:  ret
  } // end of method Sale::Deconstruct

  .property instance [System.Runtime]System.Type
          EqualityContract()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance [System.Runtime]System.Type Sale::get_EqualityContract()
  } // end of property Sale::EqualityContract
  .property instance int32 Id()
  {
    .get instance int32 Sale::get_Id()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Sale::set_Id(int32)
  } // end of property Sale::Id
  .property instance int32 CustomerId()
  {
    .get instance int32 Sale::get_CustomerId()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Sale::set_CustomerId(int32)
  } // end of property Sale::CustomerId
  .property instance string Product()
  {
    .get instance string Sale::get_Product()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Sale::set_Product(string)
  } // end of property Sale::Product
  .property instance [System.Runtime]System.Decimal
          Amount()
  {
    .get instance [System.Runtime]System.Decimal Sale::get_Amount()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Sale::set_Amount([System.Runtime]System.Decimal)
  } // end of property Sale::Amount
} // end of class Sale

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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '22835A3D1505B4A0408C87755EF6243B56B8D1FDFA057613798074173736B55A' at I_000092B0
} // end of class '<PrivateImplementationDetails>'

.data cil I_000092B0 = bytearray (
                 32 00 00 00 33 00 00 00 34 00 00 00)             // 2...3...4...
