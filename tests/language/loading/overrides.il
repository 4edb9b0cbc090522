// What may override what, and which body a call then reaches.
.assembly extern mscorlib {}
.assembly extern System.Runtime {}
.assembly overrides {}


.class FinalByName.A { .method public final virtual newslot instance void M() { ret } }
.class FinalByName.X extends FinalByName.A { .method public virtual instance void M() { ret } }
.method static void FinalByName() { ldtoken FinalByName.X pop ret }

.class FinalByDirective.A { .method public final virtual newslot instance void M() { ret } }
.class FinalByDirective.X extends FinalByDirective.A { .method public virtual newslot instance void N() { .override FinalByDirective.A::M ret } }
.method static void FinalByDirective() { ldtoken FinalByDirective.X pop ret }

.class FinalHidden.A { .method public final virtual newslot instance void M() { ret } }
.class FinalHidden.X extends FinalHidden.A { .method public virtual newslot instance void M() { ret } }
.method static void FinalHidden() { ldtoken FinalHidden.X pop ret }

.class FinalOverriderBypassed.A { .method public virtual newslot instance void M() { ret } }
.class FinalOverriderBypassed.B extends FinalOverriderBypassed.A { .method public final virtual instance void M() { ret } }
.class FinalOverriderBypassed.X extends FinalOverriderBypassed.B { .method public virtual newslot instance void N() { .override FinalOverriderBypassed.A::M ret } }
.method static void FinalOverriderBypassed() { ldtoken FinalOverriderBypassed.X pop ret }

.class NarrowsAccess.A { .method public virtual newslot instance void M() { ret } }
.class NarrowsAccess.X extends NarrowsAccess.A { .method family virtual instance void M() { ret } }
.method static void NarrowsAccess() { ldtoken NarrowsAccess.X pop ret }

.class NarrowsLibraryAccess.X { .method private virtual instance string ToString() { ldnull ret } }
.method static void NarrowsLibraryAccess() { ldtoken NarrowsLibraryAccess.X pop ret }

.class AssemblyOverFamily.A { .method family virtual newslot instance void M() { ret } }
.class AssemblyOverFamily.X extends AssemblyOverFamily.A { .method assembly virtual instance void M() { ret } }
.method static void AssemblyOverFamily() { ldtoken AssemblyOverFamily.X pop ret }

.class FamilyOverEither.A { .method famorassem virtual newslot instance void M() { ret } }
.class FamilyOverEither.X extends FamilyOverEither.A { .method family virtual instance void M() { ret } }
.method static void FamilyOverEither() { ldtoken FamilyOverEither.X pop ret }

.class WidensAccess.A { .method private virtual newslot instance void M() { ret } }
.class WidensAccess.X extends WidensAccess.A { .method public virtual instance void M() { ret } }
.method static void WidensAccess() { ldtoken WidensAccess.X pop ret }

.class StrictPrivate.A { .method private strict virtual newslot instance void M() { ret } }
.class StrictPrivate.X extends StrictPrivate.A { .method public virtual instance void M() { ret } }
.method static void StrictPrivate() { ldtoken StrictPrivate.X pop ret }

.class StrictPrivateByDirective.A { .method private strict virtual newslot instance void M() { ret } }
.class StrictPrivateByDirective.X extends StrictPrivateByDirective.A { .method public virtual newslot instance void N() { .override StrictPrivateByDirective.A::M ret } }
.method static void StrictPrivateByDirective() { ldtoken StrictPrivateByDirective.X pop ret }

.class StrictPrivateFromNested.A { .method private strict virtual newslot instance void M() { ret }
  .class nested public X extends StrictPrivateFromNested.A { .method public virtual instance void M() { ret } } }
.method static void StrictPrivateFromNested() { ldtoken StrictPrivateFromNested.A/X pop ret }

.class NotVirtualBetween.A { .method public virtual newslot instance string M() { ldstr "A" ret } }
.class NotVirtualBetween.B extends NotVirtualBetween.A { .method public instance string M() { ldstr "B" ret } }
.class NotVirtualBetween.C extends NotVirtualBetween.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string M() { ldstr "C" ret } }
.method static void NotVirtualBetween()
{
  newobj instance void NotVirtualBetween.C::.ctor() callvirt instance string NotVirtualBetween.A::M() call void Say(string)
  ret
}

.class DeclarationNotVirtual.A { .method public instance void M() { ret } }
.class DeclarationNotVirtual.X extends DeclarationNotVirtual.A { .method public virtual newslot instance void N() { .override DeclarationNotVirtual.A::M ret } }
.method static void DeclarationNotVirtual() { ldtoken DeclarationNotVirtual.X pop ret }

.class BodyNotVirtual.A { .method public virtual newslot instance void M() { ret } }
.class BodyNotVirtual.X extends BodyNotVirtual.A { .method public instance void N() { .override BodyNotVirtual.A::M ret } }
.method static void BodyNotVirtual() { ldtoken BodyNotVirtual.X pop ret }

.class DeclarationMissing.A {}
.class DeclarationMissing.X extends DeclarationMissing.A { .method public virtual newslot instance void N() { .override method instance void DeclarationMissing.A::M() ret } }
.method static void DeclarationMissing() { ldtoken DeclarationMissing.X pop ret }

.class interface abstract DeclarationMissingInInterface.I {}
.class DeclarationMissingInInterface.X implements DeclarationMissingInInterface.I { .method public virtual newslot instance void N() { .override method instance void DeclarationMissingInInterface.I::M() ret } }
.method static void DeclarationMissingInInterface() { ldtoken DeclarationMissingInInterface.X pop ret }

.class DeclarationInherited.A { .method public virtual newslot instance string M() { ldstr "A" ret } }
.class DeclarationInherited.B extends DeclarationInherited.A {}
.class DeclarationInherited.C extends DeclarationInherited.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string N() { .override method instance string DeclarationInherited.B::M() ldstr "C" ret } }
.method static void DeclarationInherited()
{
  newobj instance void DeclarationInherited.C::.ctor() callvirt instance string DeclarationInherited.A::M() call void Say(string)
  ret
}

.class UnrelatedClass.A { .method public virtual newslot instance void M() { ret } }
.class UnrelatedClass.X { .method public virtual newslot instance void N() { .override UnrelatedClass.A::M ret } }
.method static void UnrelatedClass() { ldtoken UnrelatedClass.X pop ret }

.class interface abstract UnlistedInterface.I { .method public abstract virtual newslot instance void M() {} }
.class UnlistedInterface.X { .method public virtual newslot instance void N() { .override UnlistedInterface.I::M ret } }
.method static void UnlistedInterface() { ldtoken UnlistedInterface.X pop ret }

.class interface abstract OtherInstanceOfInterface.I`1<T> { .method public abstract virtual newslot instance void M() {} }
.class abstract OtherInstanceOfInterface.X implements class OtherInstanceOfInterface.I`1<int32> { .method public virtual newslot instance void N() { .override method instance void class OtherInstanceOfInterface.I`1<string>::M() ret } }
.method static void OtherInstanceOfInterface() { ldtoken OtherInstanceOfInterface.X pop ret }

.class OtherParameters.A { .method public virtual newslot instance void M() { ret } }
.class OtherParameters.X extends OtherParameters.A { .method public virtual newslot instance void N(int32) { .override method instance void OtherParameters.A::M() ret } }
.method static void OtherParameters() { ldtoken OtherParameters.X pop ret }

.class OtherModifiers.A { .method public virtual newslot instance void M(int32) { ret } }
.class OtherModifiers.X extends OtherModifiers.A { .method public virtual newslot instance void N(int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) { .override method instance void OtherModifiers.A::M(int32) ret } }
.method static void OtherModifiers() { ldtoken OtherModifiers.X pop ret }

.class OtherArity.A { .method public virtual newslot instance void M() { ret } }
.class OtherArity.X extends OtherArity.A { .method public virtual newslot instance void N<T>() { .override method instance void OtherArity.A::M() ret } }
.method static void OtherArity() { ldtoken OtherArity.X pop ret }

.class TwoBodies.A { .method public virtual newslot instance void M() { ret } }
.class TwoBodies.X extends TwoBodies.A { .method public virtual newslot instance void N() { .override TwoBodies.A::M ret } .method public virtual newslot instance void O() { .override TwoBodies.A::M ret } }
.method static void TwoBodies() { ldtoken TwoBodies.X pop ret }

.class interface abstract TwoBodiesForInterface.I { .method public abstract virtual newslot instance void M() {} }
.class TwoBodiesForInterface.X implements TwoBodiesForInterface.I { .method public virtual newslot instance void N() { .override TwoBodiesForInterface.I::M ret } .method public virtual newslot instance void O() { .override TwoBodiesForInterface.I::M ret } }
.method static void TwoBodiesForInterface() { ldtoken TwoBodiesForInterface.X pop ret }

.class OneBodyTwice.A { .method public virtual newslot instance void M() { ret } }
.class OneBodyTwice.X extends OneBodyTwice.A { .method public virtual newslot instance void N() { .override OneBodyTwice.A::M .override OneBodyTwice.A::M ret } }
.method static void OneBodyTwice() { ldtoken OneBodyTwice.X pop ret }

.class NameAndDirective.A { .method public virtual newslot instance string M() { ldstr "A" ret } }
.class NameAndDirective.B extends NameAndDirective.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string M() { ldstr "name" ret } .method public virtual newslot instance string N() { .override NameAndDirective.A::M ldstr "directive" ret } }
.method static void NameAndDirective()
{
  newobj instance void NameAndDirective.B::.ctor() callvirt instance string NameAndDirective.A::M() call void Say(string)
  newobj instance void NameAndDirective.B::.ctor() call instance string NameAndDirective.B::M() call void Say(string)
  newobj instance void NameAndDirective.B::.ctor() call instance string NameAndDirective.A::M() call void Say(string)
  ret
}

.class BodyIsOverridden.A { .method public virtual newslot instance void M() { ret } }
.class BodyIsOverridden.X extends BodyIsOverridden.A { .method public virtual newslot instance void N() { .override BodyIsOverridden.A::M ret } .method public virtual newslot instance void O() { .override BodyIsOverridden.X::N ret } }
.method static void BodyIsOverridden() { ldtoken BodyIsOverridden.X pop ret }

.class OverridesItself.X { .method public virtual newslot instance void M() { .override OverridesItself.X::M ret } }
.method static void OverridesItself() { ldtoken OverridesItself.X pop ret }

.class WithinOneClass.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string Old() { ldstr "old" ret } .method public virtual newslot instance string New() { .override WithinOneClass.A::Old ldstr "new" ret } }
.class WithinOneClass.B extends WithinOneClass.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string New() { ldstr "newer" ret } }
.method static void WithinOneClass()
{
  newobj instance void WithinOneClass.B::.ctor() call instance string WithinOneClass.A::Old() call void Say(string)
  newobj instance void WithinOneClass.B::.ctor() callvirt instance string WithinOneClass.A::Old() call void Say(string)
  newobj instance void WithinOneClass.B::.ctor() ldftn instance string WithinOneClass.A::Old() calli instance string() call void Say(string)
  ret
}

.class sealed WithinOneStruct.A extends [mscorlib]System.ValueType { .method public virtual newslot instance string Old() { ldstr "old" ret } .method public virtual newslot instance string New() { .override WithinOneStruct.A::Old ldstr "new" ret } }
.method static void WithinOneStruct()
{
  .locals init (valuetype WithinOneStruct.A a)
  ldloca a call instance string WithinOneStruct.A::Old() call void Say(string)
  ret
}

.class WithinOneClassGeneric.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string Old<T>() { ldstr "old" ret }
  .method public virtual newslot instance string New<T>() { .override method instance string WithinOneClassGeneric.A::Old<[1]>() ldstr "new" ret } }
.method static void WithinOneClassGeneric()
{
  newobj instance void WithinOneClassGeneric.A::.ctor() call instance string WithinOneClassGeneric.A::Old<int32>() call void Say(string)
  newobj instance void WithinOneClassGeneric.A::.ctor() callvirt instance string WithinOneClassGeneric.A::Old<int32>() call void Say(string)
  ret
}

.class SlotFollowsItsLastBody.A { .method public virtual newslot instance string F() { ldstr "A" ret } }
.class SlotFollowsItsLastBody.B extends SlotFollowsItsLastBody.A { .method public virtual newslot instance string G() { .override SlotFollowsItsLastBody.A::F ldstr "B" ret } }
.class SlotFollowsItsLastBody.C extends SlotFollowsItsLastBody.B { .method public virtual newslot instance string H() { .override SlotFollowsItsLastBody.B::G ldstr "C" ret } }
.class SlotFollowsItsLastBody.D extends SlotFollowsItsLastBody.C { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string G() { ldstr "D" ret } }
.method static void SlotFollowsItsLastBody()
{
  newobj instance void SlotFollowsItsLastBody.D::.ctor() callvirt instance string SlotFollowsItsLastBody.A::F() call void Say(string)
  newobj instance void SlotFollowsItsLastBody.D::.ctor() callvirt instance string SlotFollowsItsLastBody.B::G() call void Say(string)
  ret
}

.class SlotTakenBack.A { .method public virtual newslot instance string F() { ldstr "A" ret } }
.class SlotTakenBack.B extends SlotTakenBack.A { .method public virtual newslot instance string G() { .override SlotTakenBack.A::F ldstr "B" ret } }
.class SlotTakenBack.C extends SlotTakenBack.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string F() { ldstr "C" ret } }
.method static void SlotTakenBack()
{
  newobj instance void SlotTakenBack.C::.ctor() callvirt instance string SlotTakenBack.A::F() call void Say(string)
  newobj instance void SlotTakenBack.C::.ctor() callvirt instance string SlotTakenBack.B::G() call void Say(string)
  ret
}

.class Covariant.A { .method public virtual newslot instance object F() { ldstr "A" ret } }
.class Covariant.B extends Covariant.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string G() { .override method instance object Covariant.A::F() ldstr "B" ret } }
.method static void Covariant()
{
  newobj instance void Covariant.B::.ctor() callvirt instance object Covariant.A::F() castclass [mscorlib]System.String call void Say(string)
  ret
}

.class CovariantPreserved.A { .method public virtual newslot instance object F() { ldstr "A" ret } }
.class CovariantPreserved.B extends CovariantPreserved.A { .method public virtual newslot instance string G() { .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00) .override method instance object CovariantPreserved.A::F() ldstr "B" ret } }
.class CovariantPreserved.C extends CovariantPreserved.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string H() { .override method instance object CovariantPreserved.A::F() ldstr "C" ret } }
.method static void CovariantPreserved()
{
  newobj instance void CovariantPreserved.C::.ctor() callvirt instance string CovariantPreserved.B::G() call void Say(string)
  ret
}

.class CovariantPreservedByName.A { .method public virtual newslot instance object F() { ldstr "A" ret } }
.class CovariantPreservedByName.B extends CovariantPreservedByName.A { .method public virtual newslot instance string G() { .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00) .override method instance object CovariantPreservedByName.A::F() ldstr "B" ret } }
.class CovariantPreservedByName.C extends CovariantPreservedByName.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance object F() { ldstr "C" ret } }
.method static void CovariantPreservedByName()
{
  newobj instance void CovariantPreservedByName.C::.ctor() callvirt instance string CovariantPreservedByName.B::G() call void Say(string)
  ret
}

.class PreservedByName.A { .method public virtual newslot instance string F() { ldstr "A" ret } }
.class PreservedByName.B extends PreservedByName.A { .method public virtual newslot instance string G() { .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00) .override PreservedByName.A::F ldstr "B" ret } }
.class PreservedByName.C extends PreservedByName.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string F() { ldstr "C" ret } }
.method static void PreservedByName()
{
  newobj instance void PreservedByName.C::.ctor() callvirt instance string PreservedByName.B::G() call void Say(string)
  ret
}

.class PreservedByTheLast.A { .method public virtual newslot instance string F() { ldstr "A" ret } }
.class PreservedByTheLast.B extends PreservedByTheLast.A { .method public virtual newslot instance string G() { .override PreservedByTheLast.A::F ldstr "B" ret } }
.class PreservedByTheLast.C extends PreservedByTheLast.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string H() { .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00) .override PreservedByTheLast.A::F ldstr "C" ret } }
.method static void PreservedByTheLast()
{
  newobj instance void PreservedByTheLast.C::.ctor() callvirt instance string PreservedByTheLast.B::G() call void Say(string)
  ret
}

.class CovariantNotPreserved.A { .method public virtual newslot instance object F() { ldstr "A" ret } }
.class CovariantNotPreserved.B extends CovariantNotPreserved.A { .method public virtual newslot instance string G() { .override method instance object CovariantNotPreserved.A::F() ldstr "B" ret } }
.class CovariantNotPreserved.C extends CovariantNotPreserved.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string H() { .override method instance object CovariantNotPreserved.A::F() ldstr "C" ret } }
.method static void CovariantNotPreserved()
{
  newobj instance void CovariantNotPreserved.C::.ctor() callvirt instance string CovariantNotPreserved.B::G() call void Say(string)
  ret
}

.class CovariantWidensAgain.A { .method public virtual newslot instance object F() { ldnull ret } }
.class CovariantWidensAgain.B extends CovariantWidensAgain.A { .method public virtual newslot instance string G() { .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor() = (01 00 00 00) .override method instance object CovariantWidensAgain.A::F() ldnull ret } }
.class CovariantWidensAgain.X extends CovariantWidensAgain.B { .method public virtual newslot instance class [mscorlib]System.IComparable H() { .override method instance object CovariantWidensAgain.A::F() ldnull ret } }
.method static void CovariantWidensAgain() { ldtoken CovariantWidensAgain.X pop ret }

.class CovariantWidensAgainNotPreserved.A { .method public virtual newslot instance object F() { ldnull ret } }
.class CovariantWidensAgainNotPreserved.B extends CovariantWidensAgainNotPreserved.A { .method public virtual newslot instance string G() { .override method instance object CovariantWidensAgainNotPreserved.A::F() ldnull ret } }
.class CovariantWidensAgainNotPreserved.X extends CovariantWidensAgainNotPreserved.B { .method public virtual newslot instance object H() { .override method instance object CovariantWidensAgainNotPreserved.A::F() ldnull ret } }
.method static void CovariantWidensAgainNotPreserved() { ldtoken CovariantWidensAgainNotPreserved.X pop ret }

.class CovariantWider.A { .method public virtual newslot instance string F() { ldnull ret } }
.class CovariantWider.X extends CovariantWider.A { .method public virtual newslot instance object G() { .override method instance string CovariantWider.A::F() ldnull ret } }
.method static void CovariantWider() { ldtoken CovariantWider.X pop ret }

.class CovariantValue.A { .method public virtual newslot instance object F() { ldnull ret } }
.class CovariantValue.X extends CovariantValue.A { .method public virtual newslot instance int32 G() { .override method instance object CovariantValue.A::F() ldc.i4.0 ret } }
.method static void CovariantValue() { ldtoken CovariantValue.X pop ret }

.class CovariantUnsigned.A { .method public virtual newslot instance int32 F() { ldc.i4.0 ret } }
.class CovariantUnsigned.X extends CovariantUnsigned.A { .method public virtual newslot instance uint32 G() { .override method instance int32 CovariantUnsigned.A::F() ldc.i4.0 ret } }
.method static void CovariantUnsigned() { ldtoken CovariantUnsigned.X pop ret }

.class CovariantResultModifier.A { .method public virtual newslot instance object F() { ldnull ret } }
.class CovariantResultModifier.X extends CovariantResultModifier.A { .method public virtual newslot instance string modopt([mscorlib]System.Runtime.CompilerServices.IsConst) G() { .override method instance object CovariantResultModifier.A::F() ldnull ret } }
.method static void CovariantResultModifier() { ldtoken CovariantResultModifier.X pop ret }

.class interface abstract CovariantOnInterface.I { .method public abstract virtual newslot instance object F() {} }
.class CovariantOnInterface.X implements CovariantOnInterface.I { .method public virtual newslot instance string G() { .override method instance object CovariantOnInterface.I::F() ldnull ret } }
.method static void CovariantOnInterface() { ldtoken CovariantOnInterface.X pop ret }

.class sealed CovariantInStruct.X extends [mscorlib]System.ValueType { .method public virtual newslot instance object F() { ldnull ret } .method public virtual newslot instance string G() { .override method instance object CovariantInStruct.X::F() ldnull ret } }
.method static void CovariantInStruct() { ldtoken CovariantInStruct.X pop ret }

.class CovariantParameter.A { .method public virtual newslot instance object F() { ldnull ret } }
.class CovariantParameter.X`1<class T> extends CovariantParameter.A { .method public virtual newslot instance !T G() { .override method instance object CovariantParameter.A::F() ldnull ret } }
.method static void CovariantParameter() { ldtoken class CovariantParameter.X`1<string> pop ret }

.class CovariantFreeParameter.A { .method public virtual newslot instance object F() { ldnull ret } }
.class CovariantFreeParameter.X`1<T> extends CovariantFreeParameter.A { .method public virtual newslot instance !T G() { .override method instance object CovariantFreeParameter.A::F() ldnull ret } }
.method static void CovariantFreeParameter() { ldtoken class CovariantFreeParameter.X`1<string> pop ret }

.class CovariantMethodParameter.A { .method public virtual newslot instance class [mscorlib]System.Exception F<([mscorlib]System.Exception) T>() { ldnull ret } }
.class CovariantMethodParameter.X extends CovariantMethodParameter.A { .method public virtual newslot instance !!T G<([mscorlib]System.Exception) T>() { .override method instance class [mscorlib]System.Exception CovariantMethodParameter.A::F<[1]>() ldnull ret } }
.method static void CovariantMethodParameter() { ldtoken CovariantMethodParameter.X pop ret }

.class abstract LacksAbstract.A { .method public abstract virtual newslot instance void M() {} }
.class LacksAbstract.X extends LacksAbstract.A {}
.method static void LacksAbstract() { ldtoken LacksAbstract.X pop ret }

.class LacksAbstractAgain.A { .method public virtual newslot instance void M() { ret } }
.class abstract LacksAbstractAgain.B extends LacksAbstractAgain.A { .method public abstract virtual instance void M() {} }
.class LacksAbstractAgain.X extends LacksAbstractAgain.B {}
.method static void LacksAbstractAgain() { ldtoken LacksAbstractAgain.X pop ret }

.class LacksLibraryMethod.X implements [mscorlib]System.IDisposable {}
.method static void LacksLibraryMethod() { ldtoken LacksLibraryMethod.X pop ret }

.class LacksLibraryAbstract.X extends class [mscorlib]System.Collections.Generic.Comparer`1<int32> {}
.method static void LacksLibraryAbstract() { ldtoken LacksLibraryAbstract.X pop ret }

.class interface abstract AbstractLacksMethod.I { .method public abstract virtual newslot instance void M() {} }
.class abstract AbstractLacksMethod.X implements AbstractLacksMethod.I {}
.method static void AbstractLacksMethod() { ldtoken AbstractLacksMethod.X pop ret }

.class interface abstract ImplementationNotPublic.I { .method public abstract virtual newslot instance void M() {} }
.class ImplementationNotPublic.X implements ImplementationNotPublic.I { .method family virtual newslot instance void M() { ret } }
.method static void ImplementationNotPublic() { ldtoken ImplementationNotPublic.X pop ret }

.class interface abstract ImplementationNotVirtual.I { .method public abstract virtual newslot instance void M() {} }
.class ImplementationNotVirtual.X implements ImplementationNotVirtual.I { .method public instance void M() { ret } }
.method static void ImplementationNotVirtual() { ldtoken ImplementationNotVirtual.X pop ret }

.class interface abstract ImplementationWithModifier.I { .method public abstract virtual newslot instance void M(int32) {} }
.class ImplementationWithModifier.X implements ImplementationWithModifier.I { .method public virtual newslot instance void M(int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) { ret } }
.method static void ImplementationWithModifier() { ldtoken ImplementationWithModifier.X pop ret }

.class interface abstract ImplementationOnlyWhenClosed.I`1<T> { .method public abstract virtual newslot instance void M(!T) {} }
.class ImplementationOnlyWhenClosed.X`1<T> implements class ImplementationOnlyWhenClosed.I`1<!T> { .method public virtual newslot instance void M(int32) { ret } }
.method static void ImplementationOnlyWhenClosed() { ldtoken class ImplementationOnlyWhenClosed.X`1<int32> pop ret }

.class interface abstract ImplementationOnlyByVariance.I`1<+T> { .method public abstract virtual newslot instance !T M() {} }
.class ImplementationOnlyByVariance.X implements class ImplementationOnlyByVariance.I`1<string>, class ImplementationOnlyByVariance.I`1<object> { .method public virtual newslot instance string M() { ldnull ret } }
.method static void ImplementationOnlyByVariance() { ldtoken ImplementationOnlyByVariance.X pop ret }

.class interface abstract LeftToTheHeir.I { .method public abstract virtual newslot instance string M() {} }
.class abstract LeftToTheHeir.A implements LeftToTheHeir.I {}
.class LeftToTheHeir.B extends LeftToTheHeir.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string M() { ldstr "B" ret } }
.method static void LeftToTheHeir()
{
  newobj instance void LeftToTheHeir.B::.ctor() callvirt instance string LeftToTheHeir.I::M() call void Say(string)
  ret
}

.class interface abstract LeftToTheGrandchild.I { .method public abstract virtual newslot instance string M() {} }
.class abstract LeftToTheGrandchild.A implements LeftToTheGrandchild.I {}
.class abstract LeftToTheGrandchild.B extends LeftToTheGrandchild.A { .method public virtual newslot instance string M() { ldstr "B" ret } }
.class LeftToTheGrandchild.C extends LeftToTheGrandchild.B { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string M() { ldstr "C" ret } }
.method static void LeftToTheGrandchild()
{
  newobj instance void LeftToTheGrandchild.C::.ctor() callvirt instance string LeftToTheGrandchild.I::M() call void Say(string)
  ret
}

.class interface abstract ListedAgain.I { .method public abstract virtual newslot instance string M() {} }
.class ListedAgain.A implements ListedAgain.I { .method public virtual newslot instance string M() { ldstr "A" ret } }
.class ListedAgain.B extends ListedAgain.A { .method public virtual newslot instance string M() { ldstr "B" ret } }
.class ListedAgain.C extends ListedAgain.B implements ListedAgain.I { .method public specialname rtspecialname instance void .ctor() { ret } }
.method static void ListedAgain()
{
  newobj instance void ListedAgain.C::.ctor() callvirt instance string ListedAgain.I::M() call void Say(string)
  ret
}

.class interface abstract ListedAgainThroughAnother.I { .method public abstract virtual newslot instance string M() {} }
.class interface abstract ListedAgainThroughAnother.J implements ListedAgainThroughAnother.I {}
.class ListedAgainThroughAnother.A implements ListedAgainThroughAnother.I { .method public virtual newslot instance string M() { ldstr "A" ret } }
.class ListedAgainThroughAnother.B extends ListedAgainThroughAnother.A implements ListedAgainThroughAnother.J { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string M() { ldstr "B" ret } }
.method static void ListedAgainThroughAnother()
{
  newobj instance void ListedAgainThroughAnother.B::.ctor() callvirt instance string ListedAgainThroughAnother.I::M() call void Say(string)
  ret
}

.class interface abstract DefaultOrHeir.I { .method public virtual newslot instance string M() { ldstr "I" ret } }
.class abstract DefaultOrHeir.A implements DefaultOrHeir.I {}
.class DefaultOrHeir.B extends DefaultOrHeir.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string M() { ldstr "B" ret } }
.class DefaultOrHeir.C implements DefaultOrHeir.I {}
.class DefaultOrHeir.D extends DefaultOrHeir.C { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual newslot instance string M() { ldstr "D" ret } }
.method static void DefaultOrHeir()
{
  newobj instance void DefaultOrHeir.B::.ctor() callvirt instance string DefaultOrHeir.I::M() call void Say(string)
  newobj instance void DefaultOrHeir.D::.ctor() callvirt instance string DefaultOrHeir.I::M() call void Say(string)
  ret
}

.class interface abstract DefaultNotFinal.I { .method public abstract virtual newslot instance void M() {} }
.class interface abstract DefaultNotFinal.X implements DefaultNotFinal.I { .method public virtual instance void N() { .override DefaultNotFinal.I::M ret } }
.method static void DefaultNotFinal() { ldtoken DefaultNotFinal.X pop ret }

.class interface abstract DefaultOfUnlisted.I { .method public abstract virtual newslot instance void M() {} }
.class interface abstract DefaultOfUnlisted.X { .method private final virtual newslot instance void N() { .override DefaultOfUnlisted.I::M ret } }
.method static void DefaultOfUnlisted() { ldtoken DefaultOfUnlisted.X pop ret }

.class interface abstract DefaultTakenAway.I { .method public virtual newslot instance string M() { ldstr "I" ret } }
.class interface abstract DefaultTakenAway.J implements DefaultTakenAway.I { .method private final abstract virtual instance string N() { .override DefaultTakenAway.I::M } }
.class DefaultTakenAway.A implements DefaultTakenAway.J { .method public specialname rtspecialname instance void .ctor() { ret } }
.method static void DefaultTakenAway()
{
  ldstr "before" call void Say(string)
  newobj instance void DefaultTakenAway.A::.ctor() callvirt instance string DefaultTakenAway.I::M() call void Say(string)
  ret
}

.class interface abstract DefaultsInConflict.I { .method public abstract virtual newslot instance string M() {} }
.class interface abstract DefaultsInConflict.J implements DefaultsInConflict.I { .method private final virtual newslot instance string N() { .override DefaultsInConflict.I::M ldstr "J" ret } }
.class interface abstract DefaultsInConflict.K implements DefaultsInConflict.I { .method private final virtual newslot instance string N() { .override DefaultsInConflict.I::M ldstr "K" ret } }
.class DefaultsInConflict.A implements DefaultsInConflict.J, DefaultsInConflict.K { .method public specialname rtspecialname instance void .ctor() { ret } }
.method static void DefaultsInConflict()
{
  ldstr "before" call void Say(string)
  newobj instance void DefaultsInConflict.A::.ctor() callvirt instance string DefaultsInConflict.I::M() call void Say(string)
  ret
}

.class interface abstract FoldedByName.I`1<T> { .method public abstract virtual newslot instance string M(!T) {} }
.class FoldedByName.A`2<T, U> implements class FoldedByName.I`1<!T>, class FoldedByName.I`1<!U> { .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual newslot instance string M(!U) { ldstr "U" ret } .method public virtual newslot instance string M(!T) { ldstr "T" ret } }
.method static void FoldedByName()
{
  newobj instance void class FoldedByName.A`2<int32, int32>::.ctor() ldc.i4.0 callvirt instance string class FoldedByName.I`1<int32>::M(!0) call void Say(string)
  ret
}

.class interface abstract FoldedByDirective.I`1<T> { .method public abstract virtual newslot instance string M() {} }
.class FoldedByDirective.A`2<T, U> implements class FoldedByDirective.I`1<!U>, class FoldedByDirective.I`1<!T> { .method public specialname rtspecialname instance void .ctor() { ret }
  .method private final virtual newslot instance string ForT() { .override method instance string class FoldedByDirective.I`1<!T>::M() ldstr "T" ret }
  .method private final virtual newslot instance string ForU() { .override method instance string class FoldedByDirective.I`1<!U>::M() ldstr "U" ret } }
.method static void FoldedByDirective()
{
  newobj instance void class FoldedByDirective.A`2<int32, int32>::.ctor() callvirt instance string class FoldedByDirective.I`1<int32>::M() call void Say(string)
  ret
}

.class interface abstract FoldedNameBeforeDirective.I`1<T> { .method public abstract virtual newslot instance string M() {} }
.class FoldedNameBeforeDirective.A`2<T, U> implements class FoldedNameBeforeDirective.I`1<!T>, class FoldedNameBeforeDirective.I`1<!U> { .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual newslot instance string M() { ldstr "name" ret }
  .method private final virtual newslot instance string ForU() { .override method instance string class FoldedNameBeforeDirective.I`1<!U>::M() ldstr "U" ret } }
.method static void FoldedNameBeforeDirective()
{
  newobj instance void class FoldedNameBeforeDirective.A`2<int32, int32>::.ctor() callvirt instance string class FoldedNameBeforeDirective.I`1<int32>::M() call void Say(string)
  ret
}

.class interface abstract FoldedThroughAnother.I`1<T> { .method public abstract virtual newslot instance string M(!T) {} }
.class interface abstract FoldedThroughAnother.J`1<T> implements class FoldedThroughAnother.I`1<!T> {}
.class FoldedThroughAnother.A`2<T, U> implements class FoldedThroughAnother.J`1<!U>, class FoldedThroughAnother.I`1<!T> { .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual newslot instance string M(!T) { ldstr "T" ret } .method public virtual newslot instance string M(!U) { ldstr "U" ret } }
.method static void FoldedThroughAnother()
{
  newobj instance void class FoldedThroughAnother.A`2<int32, int32>::.ctor() ldc.i4.0 callvirt instance string class FoldedThroughAnother.I`1<int32>::M(!0) call void Say(string)
  ret
}

.class FoldedInBase.A`2<T, U> { .method public virtual newslot instance string M(!T) { ldstr "T" ret } .method public virtual newslot instance string M(!U) { ldstr "U" ret } }
.class FoldedInBase.B extends class FoldedInBase.A`2<int32, int32> { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string M(int32) { ldstr "B" ret } }
.method static void FoldedInBase()
{
  newobj instance void FoldedInBase.B::.ctor() ldc.i4.0 callvirt instance string class FoldedInBase.A`2<int32, int32>::M(!0) call void Say(string)
  newobj instance void FoldedInBase.B::.ctor() ldc.i4.0 callvirt instance string class FoldedInBase.A`2<int32, int32>::M(!1) call void Say(string)
  ret
}

.class interface abstract FoldedBaseImplements.I { .method public abstract virtual newslot instance string M(int32) {} }
.class FoldedBaseImplements.A`2<T, U> { .method public virtual newslot instance string M(!T) { ldstr "T" ret } .method public virtual newslot instance string M(!U) { ldstr "U" ret } }
.class FoldedBaseImplements.B extends class FoldedBaseImplements.A`2<int32, int32> implements FoldedBaseImplements.I { .method public specialname rtspecialname instance void .ctor() { ret } }
.method static void FoldedBaseImplements()
{
  newobj instance void FoldedBaseImplements.B::.ctor() ldc.i4.0 callvirt instance string FoldedBaseImplements.I::M(int32) call void Say(string)
  ret
}

.class interface abstract FoldedInInterface.I`2<T, U> { .method public abstract virtual newslot instance string M(!T) {} .method public abstract virtual newslot instance string M(!U) {} }
.class FoldedInInterface.A implements class FoldedInInterface.I`2<int32, int32> { .method public specialname rtspecialname instance void .ctor() { ret }
  .method private final virtual newslot instance string ForT(int32) { .override method instance string class FoldedInInterface.I`2<int32, int32>::M(!0) ldstr "T" ret }
  .method private final virtual newslot instance string ForU(int32) { .override method instance string class FoldedInInterface.I`2<int32, int32>::M(!1) ldstr "U" ret } }
.method static void FoldedInInterface()
{
  newobj instance void FoldedInInterface.A::.ctor() ldc.i4.0 callvirt instance string class FoldedInInterface.I`2<int32, int32>::M(!0) call void Say(string)
  newobj instance void FoldedInInterface.A::.ctor() ldc.i4.0 callvirt instance string class FoldedInInterface.I`2<int32, int32>::M(!1) call void Say(string)
  ret
}

.class interface abstract FoldedDefaults.I`1<T> { .method public abstract virtual newslot instance string M() {} }
.class interface abstract FoldedDefaults.J`2<T, U> implements class FoldedDefaults.I`1<!T>, class FoldedDefaults.I`1<!U> {
  .method private final virtual newslot instance string ForU() { .override method instance string class FoldedDefaults.I`1<!U>::M() ldstr "U" ret }
  .method private final virtual newslot instance string ForT() { .override method instance string class FoldedDefaults.I`1<!T>::M() ldstr "T" ret } }
.class FoldedDefaults.A implements class FoldedDefaults.J`2<int32, int32> { .method public specialname rtspecialname instance void .ctor() { ret } }
.method static void FoldedDefaults()
{
  newobj instance void FoldedDefaults.A::.ctor() callvirt instance string class FoldedDefaults.I`1<int32>::M() call void Say(string)
  ret
}

.class interface abstract VariantOrder.I`1<+T> { .method public abstract virtual newslot instance string M() {} }
.class VariantOrder.A implements class VariantOrder.I`1<string> { .method private final virtual newslot instance string F() { .override method instance string class VariantOrder.I`1<string>::M() ldstr "A" ret } }
.class VariantOrder.B extends VariantOrder.A implements class VariantOrder.I`1<class VariantOrder.A>, class VariantOrder.I`1<string> { .method public specialname rtspecialname instance void .ctor() { ret }
  .method private final virtual newslot instance string F() { .override method instance string class VariantOrder.I`1<class VariantOrder.A>::M() ldstr "new" ret }
  .method private final virtual newslot instance string G() { .override method instance string class VariantOrder.I`1<string>::M() ldstr "again" ret } }
.method static void VariantOrder()
{
  newobj instance void VariantOrder.B::.ctor() callvirt instance string class VariantOrder.I`1<object>::M() call void Say(string)
  ret
}

.class ModifierInArgument.A { .method public virtual newslot instance string M(class [mscorlib]System.Action`1<int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)>) { ldstr "A" ret } }
.class ModifierInArgument.B extends ModifierInArgument.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string M(class [mscorlib]System.Action`1<int32>) { ldstr "B" ret } }
.method static void ModifierInArgument()
{
  newobj instance void ModifierInArgument.B::.ctor() ldnull callvirt instance string ModifierInArgument.A::M(class [mscorlib]System.Action`1<int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)>) call void Say(string)
  ret
}

.class ModifierOnParameter.A`1<T> { .method public virtual newslot instance string M(!T modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) { ldstr "A" ret } }
.class ModifierOnParameter.B extends class ModifierOnParameter.A`1<int32[]> { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string M(int32[] modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) { ldstr "B" ret } }
.method static void ModifierOnParameter()
{
  newobj instance void ModifierOnParameter.B::.ctor() ldnull callvirt instance string class ModifierOnParameter.A`1<int32[]>::M(!0 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) call void Say(string)
  ret
}

.class ModifierOnLibraryMethod.A { .method public specialname rtspecialname instance void .ctor() { ret } .method public virtual instance string modopt([mscorlib]System.Runtime.CompilerServices.IsConst) ToString() { ldstr "mine" ret } }
.method static void ModifierOnLibraryMethod()
{
  newobj instance void ModifierOnLibraryMethod.A::.ctor() callvirt instance string [mscorlib]System.Object::ToString() call void Say(string)
  ret
}

.class ModifierMissingInCall.A { .method public static void M(int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) { ret } }
.method static void ModifierMissingInCall() { ldc.i4.0 call void class ModifierMissingInCall.A::M(int32) ret }

.class ModifierPicksBase.A { .method public static string M(int32) { ldstr "A" ret } }
.class ModifierPicksBase.B extends ModifierPicksBase.A { .method public static string M(int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) { ldstr "B" ret } }
.method static void ModifierPicksBase()
{
  ldc.i4.0 call string class ModifierPicksBase.B::M(int32) call void Say(string)
  ret
}

.class ModifierKindPicksOverload.A { .method public static string M(int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) { ldstr "optional" ret }
  .method public static string M(int32 modreq([mscorlib]System.Runtime.CompilerServices.IsConst)) { ldstr "required" ret } }
.method static void ModifierKindPicksOverload()
{
  ldc.i4.0 call string ModifierKindPicksOverload.A::M(int32 modreq([mscorlib]System.Runtime.CompilerServices.IsConst)) call void Say(string)
  ret
}

.class ModifierPicksField.A { .field public static int32 a .field public static int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst) a }
.method static void ModifierPicksField()
{
  ldc.i4.1 stsfld int32 ModifierPicksField.A::a
  ldsfld int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst) ModifierPicksField.A::a call void [mscorlib]System.Console::Write(int32)
  ret
}

.class ModifierMissingOnField.A { .field public static int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst) a }
.method static void ModifierMissingOnField() { ldsfld int32 class ModifierMissingOnField.A::a pop ret }

.class ConventionPicksOverload.A { .method public static string M(method unmanaged cdecl void *()) { ldstr "cdecl" ret }
  .method public static string M(method unmanaged stdcall void *()) { ldstr "stdcall" ret }
  .method public static string M(method void *()) { ldstr "managed" ret } }
.method static void ConventionPicksOverload()
{
  ldc.i4.0 conv.u call string ConventionPicksOverload.A::M(method unmanaged stdcall void *()) call void Say(string)
  ldc.i4.0 conv.u call string ConventionPicksOverload.A::M(method void *()) call void Say(string)
  ret
}

.class FunctionPointerIdentity.A { .method public static void Tell(object) { ldarg.0 ldnull cgt.un call void [mscorlib]System.Console::Write(int32) ret } }
.method static void FunctionPointerIdentity()
{
  ldc.i4.0 newarr method unmanaged cdecl void *() isinst method unmanaged stdcall void *()[] call void FunctionPointerIdentity.A::Tell(object)
  ldc.i4.0 newarr method unmanaged cdecl void *() isinst method void *()[] call void FunctionPointerIdentity.A::Tell(object)
  ldc.i4.0 newarr method instance void *() isinst method void *()[] call void FunctionPointerIdentity.A::Tell(object)
  ldc.i4.0 newarr method vararg void *() isinst method void *()[] call void FunctionPointerIdentity.A::Tell(object)
  ldc.i4.0 newarr method void *(int32 modopt([mscorlib]System.Runtime.CompilerServices.IsConst)) isinst method void *(int32)[] call void FunctionPointerIdentity.A::Tell(object)
  ldc.i4.0 newarr method void *(uint32) isinst method void *(int32)[] call void FunctionPointerIdentity.A::Tell(object)
  ret
}

.class sealed VirtualPointerTakesTheBox.A extends [mscorlib]System.ValueType { .field public string text
  .method public virtual instance string ToString() { ldarg.0 ldfld string VirtualPointerTakesTheBox.A::text ret } }
.method static void VirtualPointerTakesTheBox()
{
  .locals init (valuetype VirtualPointerTakesTheBox.A a)
  ldloca a ldstr "boxed" stfld string VirtualPointerTakesTheBox.A::text
  ldloc a box VirtualPointerTakesTheBox.A dup ldvirtftn instance string [mscorlib]System.Object::ToString() calli instance string() call void Say(string)
  ret
}

.method static void Say(string text)
{
  ldstr " " ldarg text call string [mscorlib]System.String::Concat(string, string)
  call void [mscorlib]System.Console::Write(string)
  ret
}

.method static void Try(string name, native int target)
{
  ldarg name call void [mscorlib]System.Console::Write(string)
  .try { ldarg target calli void() ldstr "ok" call void Say(string) leave done }
  catch [mscorlib]System.Exception
  {
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    callvirt instance string [mscorlib]System.Object::ToString()
    call void Say(string)
    leave done
  }
done:
  call void [mscorlib]System.Console::WriteLine()
  ret
}

.method static void Main()
{
  .entrypoint
  ldstr "FinalByName" ldftn void FinalByName() call void Try(string, native int)
  ldstr "FinalByDirective" ldftn void FinalByDirective() call void Try(string, native int)
  ldstr "FinalHidden" ldftn void FinalHidden() call void Try(string, native int)
  ldstr "FinalOverriderBypassed" ldftn void FinalOverriderBypassed() call void Try(string, native int)
  ldstr "NarrowsAccess" ldftn void NarrowsAccess() call void Try(string, native int)
  ldstr "NarrowsLibraryAccess" ldftn void NarrowsLibraryAccess() call void Try(string, native int)
  ldstr "AssemblyOverFamily" ldftn void AssemblyOverFamily() call void Try(string, native int)
  ldstr "FamilyOverEither" ldftn void FamilyOverEither() call void Try(string, native int)
  ldstr "WidensAccess" ldftn void WidensAccess() call void Try(string, native int)
  ldstr "StrictPrivate" ldftn void StrictPrivate() call void Try(string, native int)
  ldstr "StrictPrivateByDirective" ldftn void StrictPrivateByDirective() call void Try(string, native int)
  ldstr "StrictPrivateFromNested" ldftn void StrictPrivateFromNested() call void Try(string, native int)
  ldstr "NotVirtualBetween" ldftn void NotVirtualBetween() call void Try(string, native int)
  ldstr "DeclarationNotVirtual" ldftn void DeclarationNotVirtual() call void Try(string, native int)
  ldstr "BodyNotVirtual" ldftn void BodyNotVirtual() call void Try(string, native int)
  ldstr "DeclarationMissing" ldftn void DeclarationMissing() call void Try(string, native int)
  ldstr "DeclarationMissingInInterface" ldftn void DeclarationMissingInInterface() call void Try(string, native int)
  ldstr "DeclarationInherited" ldftn void DeclarationInherited() call void Try(string, native int)
  ldstr "UnrelatedClass" ldftn void UnrelatedClass() call void Try(string, native int)
  ldstr "UnlistedInterface" ldftn void UnlistedInterface() call void Try(string, native int)
  ldstr "OtherInstanceOfInterface" ldftn void OtherInstanceOfInterface() call void Try(string, native int)
  ldstr "OtherParameters" ldftn void OtherParameters() call void Try(string, native int)
  ldstr "OtherModifiers" ldftn void OtherModifiers() call void Try(string, native int)
  ldstr "OtherArity" ldftn void OtherArity() call void Try(string, native int)
  ldstr "TwoBodies" ldftn void TwoBodies() call void Try(string, native int)
  ldstr "TwoBodiesForInterface" ldftn void TwoBodiesForInterface() call void Try(string, native int)
  ldstr "OneBodyTwice" ldftn void OneBodyTwice() call void Try(string, native int)
  ldstr "NameAndDirective" ldftn void NameAndDirective() call void Try(string, native int)
  ldstr "BodyIsOverridden" ldftn void BodyIsOverridden() call void Try(string, native int)
  ldstr "OverridesItself" ldftn void OverridesItself() call void Try(string, native int)
  ldstr "WithinOneClass" ldftn void WithinOneClass() call void Try(string, native int)
  ldstr "WithinOneStruct" ldftn void WithinOneStruct() call void Try(string, native int)
  ldstr "WithinOneClassGeneric" ldftn void WithinOneClassGeneric() call void Try(string, native int)
  ldstr "SlotFollowsItsLastBody" ldftn void SlotFollowsItsLastBody() call void Try(string, native int)
  ldstr "SlotTakenBack" ldftn void SlotTakenBack() call void Try(string, native int)
  ldstr "Covariant" ldftn void Covariant() call void Try(string, native int)
  ldstr "CovariantPreserved" ldftn void CovariantPreserved() call void Try(string, native int)
  ldstr "CovariantPreservedByName" ldftn void CovariantPreservedByName() call void Try(string, native int)
  ldstr "PreservedByName" ldftn void PreservedByName() call void Try(string, native int)
  ldstr "PreservedByTheLast" ldftn void PreservedByTheLast() call void Try(string, native int)
  ldstr "CovariantNotPreserved" ldftn void CovariantNotPreserved() call void Try(string, native int)
  ldstr "CovariantWidensAgain" ldftn void CovariantWidensAgain() call void Try(string, native int)
  ldstr "CovariantWidensAgainNotPreserved" ldftn void CovariantWidensAgainNotPreserved() call void Try(string, native int)
  ldstr "CovariantWider" ldftn void CovariantWider() call void Try(string, native int)
  ldstr "CovariantValue" ldftn void CovariantValue() call void Try(string, native int)
  ldstr "CovariantUnsigned" ldftn void CovariantUnsigned() call void Try(string, native int)
  ldstr "CovariantResultModifier" ldftn void CovariantResultModifier() call void Try(string, native int)
  ldstr "CovariantOnInterface" ldftn void CovariantOnInterface() call void Try(string, native int)
  ldstr "CovariantInStruct" ldftn void CovariantInStruct() call void Try(string, native int)
  ldstr "CovariantParameter" ldftn void CovariantParameter() call void Try(string, native int)
  ldstr "CovariantFreeParameter" ldftn void CovariantFreeParameter() call void Try(string, native int)
  ldstr "CovariantMethodParameter" ldftn void CovariantMethodParameter() call void Try(string, native int)
  ldstr "LacksAbstract" ldftn void LacksAbstract() call void Try(string, native int)
  ldstr "LacksAbstractAgain" ldftn void LacksAbstractAgain() call void Try(string, native int)
  ldstr "LacksLibraryMethod" ldftn void LacksLibraryMethod() call void Try(string, native int)
  ldstr "LacksLibraryAbstract" ldftn void LacksLibraryAbstract() call void Try(string, native int)
  ldstr "AbstractLacksMethod" ldftn void AbstractLacksMethod() call void Try(string, native int)
  ldstr "ImplementationNotPublic" ldftn void ImplementationNotPublic() call void Try(string, native int)
  ldstr "ImplementationNotVirtual" ldftn void ImplementationNotVirtual() call void Try(string, native int)
  ldstr "ImplementationWithModifier" ldftn void ImplementationWithModifier() call void Try(string, native int)
  ldstr "ImplementationOnlyWhenClosed" ldftn void ImplementationOnlyWhenClosed() call void Try(string, native int)
  ldstr "ImplementationOnlyByVariance" ldftn void ImplementationOnlyByVariance() call void Try(string, native int)
  ldstr "LeftToTheHeir" ldftn void LeftToTheHeir() call void Try(string, native int)
  ldstr "LeftToTheGrandchild" ldftn void LeftToTheGrandchild() call void Try(string, native int)
  ldstr "ListedAgain" ldftn void ListedAgain() call void Try(string, native int)
  ldstr "ListedAgainThroughAnother" ldftn void ListedAgainThroughAnother() call void Try(string, native int)
  ldstr "DefaultOrHeir" ldftn void DefaultOrHeir() call void Try(string, native int)
  ldstr "DefaultNotFinal" ldftn void DefaultNotFinal() call void Try(string, native int)
  ldstr "DefaultOfUnlisted" ldftn void DefaultOfUnlisted() call void Try(string, native int)
  ldstr "DefaultTakenAway" ldftn void DefaultTakenAway() call void Try(string, native int)
  ldstr "DefaultsInConflict" ldftn void DefaultsInConflict() call void Try(string, native int)
  ldstr "FoldedByName" ldftn void FoldedByName() call void Try(string, native int)
  ldstr "FoldedByDirective" ldftn void FoldedByDirective() call void Try(string, native int)
  ldstr "FoldedNameBeforeDirective" ldftn void FoldedNameBeforeDirective() call void Try(string, native int)
  ldstr "FoldedThroughAnother" ldftn void FoldedThroughAnother() call void Try(string, native int)
  ldstr "FoldedInBase" ldftn void FoldedInBase() call void Try(string, native int)
  ldstr "FoldedBaseImplements" ldftn void FoldedBaseImplements() call void Try(string, native int)
  ldstr "FoldedInInterface" ldftn void FoldedInInterface() call void Try(string, native int)
  ldstr "FoldedDefaults" ldftn void FoldedDefaults() call void Try(string, native int)
  ldstr "VariantOrder" ldftn void VariantOrder() call void Try(string, native int)
  ldstr "ModifierInArgument" ldftn void ModifierInArgument() call void Try(string, native int)
  ldstr "ModifierOnParameter" ldftn void ModifierOnParameter() call void Try(string, native int)
  ldstr "ModifierOnLibraryMethod" ldftn void ModifierOnLibraryMethod() call void Try(string, native int)
  ldstr "ModifierMissingInCall" ldftn void ModifierMissingInCall() call void Try(string, native int)
  ldstr "ModifierPicksBase" ldftn void ModifierPicksBase() call void Try(string, native int)
  ldstr "ModifierKindPicksOverload" ldftn void ModifierKindPicksOverload() call void Try(string, native int)
  ldstr "ModifierPicksField" ldftn void ModifierPicksField() call void Try(string, native int)
  ldstr "ModifierMissingOnField" ldftn void ModifierMissingOnField() call void Try(string, native int)
  ldstr "ConventionPicksOverload" ldftn void ConventionPicksOverload() call void Try(string, native int)
  ldstr "FunctionPointerIdentity" ldftn void FunctionPointerIdentity() call void Try(string, native int)
  ldstr "VirtualPointerTakesTheBox" ldftn void VirtualPointerTakesTheBox() call void Try(string, native int)
  ret
}
