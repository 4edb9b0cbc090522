// Static virtual methods of interfaces.
.assembly extern mscorlib {}
.assembly extern System.Runtime {}
.assembly statics {}

.class interface abstract IName { .method public static abstract virtual string Name() {} }
.class Named implements IName { .method public static string Get() { .override method string IName::Name() ldstr "named" ret } }
.class Of`1<(IName) T> {}

.method static void Reached() { constrained. Named call string IName::Name() call void Say(string) ret }

.class Lacking.X implements IName {}
.method static void Lacking() { ldtoken Lacking.X pop ret }

.class abstract LackingInAbstract.X implements IName {}
.method static void LackingInAbstract() { ldtoken LackingInAbstract.X pop ret }

.class NotByName.X implements IName { .method public static string Name() { ldnull ret } }
.method static void NotByName() { ldtoken NotByName.X pop ret }

.class Inherited.X extends Named implements IName {}
.method static void Inherited() { ldtoken Inherited.X pop ret }

.class InstanceBody.X implements IName { .method public virtual newslot instance string Get() { .override method string IName::Name() ldnull ret } }
.method static void InstanceBody() { ldtoken InstanceBody.X pop ret }

.class interface abstract StaticBodyForInstance.I { .method public abstract virtual newslot instance string M() {} }
.class StaticBodyForInstance.X implements StaticBodyForInstance.I { .method public static string Get() { .override method instance string StaticBodyForInstance.I::M() ldnull ret } }
.method static void StaticBodyForInstance() { ldtoken StaticBodyForInstance.X pop ret }

.class OtherSignature.X implements IName { .method public static object Get() { .override method string IName::Name() ldnull ret } }
.method static void OtherSignature() { ldtoken OtherSignature.X pop ret }

.class InAClass.X { .method public static virtual void M() { ret } }
.method static void InAClass() { ldtoken InAClass.X pop ret }

.method static void InterfaceAsArgument() { ldtoken class Of`1<class IName> pop ret }

.class abstract AbstractAsArgument.A implements IName {}
.method static void AbstractAsArgument() { ldtoken class Of`1<class AbstractAsArgument.A> pop ret }

.class interface abstract InterfaceWithBodyAsArgument.J implements IName { .method private static string Get() { .override method string IName::Name() ldnull ret } }
.method static void InterfaceWithBodyAsArgument() { ldtoken class Of`1<class InterfaceWithBodyAsArgument.J> pop ret }

.method static void WithoutPrefix()
{
  ldstr "before" call void Say(string) call string IName::Name() call void Say(string)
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
  ldstr "Reached" ldftn void Reached() call void Try(string, native int)
  ldstr "Lacking" ldftn void Lacking() call void Try(string, native int)
  ldstr "LackingInAbstract" ldftn void LackingInAbstract() call void Try(string, native int)
  ldstr "NotByName" ldftn void NotByName() call void Try(string, native int)
  ldstr "Inherited" ldftn void Inherited() call void Try(string, native int)
  ldstr "InstanceBody" ldftn void InstanceBody() call void Try(string, native int)
  ldstr "StaticBodyForInstance" ldftn void StaticBodyForInstance() call void Try(string, native int)
  ldstr "OtherSignature" ldftn void OtherSignature() call void Try(string, native int)
  ldstr "InAClass" ldftn void InAClass() call void Try(string, native int)
  ldstr "InterfaceAsArgument" ldftn void InterfaceAsArgument() call void Try(string, native int)
  ldstr "AbstractAsArgument" ldftn void AbstractAsArgument() call void Try(string, native int)
  ldstr "InterfaceWithBodyAsArgument" ldftn void InterfaceWithBodyAsArgument() call void Try(string, native int)
  ldstr "WithoutPrefix" ldftn void WithoutPrefix() call void Try(string, native int)
  ret
}
