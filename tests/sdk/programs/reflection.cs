// Reflection as serialisers and test frameworks use it.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Runtime.CompilerServices;

const BindingFlags Declared =
    BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
foreach (Type type in new[] { typeof(Box<>), typeof(Box<string>), typeof(Crate) })
{
    Console.WriteLine($"{type} : {type.BaseType}, {string.Join(" ", type.GetInterfaces().Select(it => it.Name))}");
    foreach (MemberInfo member in type.GetMembers(Declared)) Console.WriteLine($"  {member.MemberType} {member}");
}

object box = Activator.CreateInstance(typeof(Box<>).MakeGenericType(typeof(int)), 7);
PropertyInfo content = box.GetType().GetProperty("Content");
content.SetValue(box, 8);
Console.WriteLine($"{content.GetValue(box)} {content.GetMethod} {typeof(Crate).GetProperty("Content").DeclaringType}");

MethodInfo swap = typeof(Crate).GetMethod("Swap").MakeGenericMethod(typeof(string));
object[] pair = ["a", "b"];
swap.Invoke(null, pair);
Console.WriteLine(string.Concat(pair));

var describe = typeof(Box<long>).GetMethod("Describe").CreateDelegate<Func<Box<long>, int, string>>();
Console.WriteLine(describe(new Crate(), 2));

LabelAttribute label = typeof(Crate).GetCustomAttribute<LabelAttribute>();
Console.WriteLine($"{label.Kind} {label.Day} {string.Join(",", label.Sizes)} {label.Note}");
Console.WriteLine(typeof(Box<>).GetCustomAttributesData().Single(it => it.AttributeType == typeof(LabelAttribute)));
Console.WriteLine(Enum.Parse<BindingFlags>("Static, Public") + " " + Type.GetType("Box`1[[System.Int32[]]]"));

try
{
    typeof(Crate).GetMethod("Fail").Invoke(null, null);
}
catch (TargetInvocationException error)
{
    StackFrame frame = new StackTrace(error.InnerException, true).GetFrame(0);
    Console.WriteLine($"{error.InnerException.Message} in {frame.GetMethod().Name}, line {frame.GetFileLineNumber()}");
}

Expression<Func<int, string, string>> repeat = (count, text) => string.Concat(Enumerable.Repeat(text, count));
dynamic list = new List<int> { 1, 2 };
Console.WriteLine(repeat.Compile()(3, "ab") + (int)(list[1] + list.Count));

Console.WriteLine(string.Join(" ", typeof(Mixed).GetFields().Select(field => field.Name)));
Console.WriteLine(new System.ComponentModel.DefaultValueAttribute(typeof(TimeSpan), "01:02:03").Value);
Console.WriteLine(typeof(Crate).Module.ModuleVersionId != typeof(object).Module.ModuleVersionId);
RuntimeHelpers.RunModuleConstructor(typeof(Crate).Module.ModuleHandle);
object hidden = Lists<string>.New(4);
Console.WriteLine($"{hidden} {Lists<string>.get_Capacity(hidden)}");
try
{
    Lists<int>.get_Capacity(hidden);
}
catch (InvalidCastException)
{
    Console.WriteLine("not such a list");
}
try
{
    Assembly.Load("Absent");
}
catch (System.IO.FileNotFoundException error)
{
    Console.WriteLine(error.FileName);
}

class Mixed
{
    public const int Constant = 1;
    [ThreadStatic] public static int OfThread;
    public static int Shared;
    public byte Own;
    public static string Later;
    public string Last;
}

static class Lists<T>
{
    [UnsafeAccessor(UnsafeAccessorKind.Constructor)]
    [return: UnsafeAccessorType("System.Collections.Generic.List`1[[!0]]")]
    public static extern object New(int capacity);

    [UnsafeAccessor(UnsafeAccessorKind.Method)]
    public static extern int get_Capacity([UnsafeAccessorType("System.Collections.Generic.List`1[[!0]]")] object list);
}

class LabelAttribute(Type kind, DayOfWeek day, params int[] sizes) : Attribute
{
    public Type Kind => kind;
    public DayOfWeek Day => day;
    public int[] Sizes => sizes;
    public string Note { get; set; }
}

[Label(typeof(List<int>), DayOfWeek.Friday, 1, 2, Note = "fragile")]
class Box<T>(T content) : ICloneable
{
    public T Content { get; set; } = content;

    public event Action<T> Opened { add { } remove { } }

    public virtual string Describe(int times = 1) => "box";

    object ICloneable.Clone() => this;
}

class Crate() : Box<long>(0)
{
    public override string Describe(int times) => "crate " + times;

    public static void Swap<T>(ref T left, ref T right) => (left, right) = (right, left);

    public static void Fail() => throw new InvalidOperationException("it failed");
}
