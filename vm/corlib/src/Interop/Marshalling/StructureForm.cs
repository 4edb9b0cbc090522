using System.Collections.Generic;

namespace System.Runtime.InteropServices;

/// <summary>A struct, or a class with a layout: its fields in the order declared, or at their explicit offsets.</summary>
internal sealed unsafe class StructureForm : NativeForm
{
    private sealed class Member
    {
        public string Name;
        public NativeForm Form;
        public int Managed, Native;
    }

    /// <summary>Only a class that holds itself comes near this.</summary>
    private const int MaxDepth = 100;

    private static int s_depth;

    private readonly Type _type;
    private readonly List<Member> _members = [];

    private StructureForm(Type type) : base(0, 1) => _type = type;

    /// <summary>Null if the type, or one of its fields, has no native form.</summary>
    public static StructureForm Of(Type type)
    {
        var form = new StructureForm(type);
        try
        {
            if (++s_depth > MaxDepth || !form.AddFields(type)) return null;
        }
        finally
        {
            s_depth--;
        }
        form.Size = Math.Max(form.Size, 1);
        return form;
    }

    private bool AddFields(Type type)
    {
        if (type.Has(TypeTraits.AutoLayout | TypeTraits.Array | TypeTraits.Interface)) return false;
        if (!type.IsValueType && type.BaseType != typeof(object) && !AddFields(type.BaseType)) return false;

        int Declared(LayoutFact fact, int field = 0) => Host.DeclaredLayout(type.Handle, field, fact);
        int start = Size, end = Size, pack = Declared(LayoutFact.Pack) is > 0 and var declared ? declared : int.MaxValue;
        bool isExplicit = type.Has(TypeTraits.ExplicitLayout);
        if (type == typeof(Int128) || type == typeof(UInt128)) Alignment = 16;
        for (int index = 0; Host.InstanceField(type.Handle, index, out int managed) is not 0 and var fieldType; index++)
        {
            string hint = Host.InstanceFieldMarshal(type.Handle, index) ?? "";
            NativeForm form = Of(Host.TypeObject(fieldType), hint, Declared(LayoutFact.IsUnicode) != 0);
            if (form == null) return false;
            int alignment = Math.Min(form.Alignment, pack);
            int native = isExplicit ? start + Declared(LayoutFact.Offset, index) : Align(end, alignment);
            string name = Host.InstanceFieldName(type.Handle, index);
            for (int copy = 0; copy < Declared(LayoutFact.Repeats); copy++)
            {
                _members.Add(new Member { Name = name, Form = form, Managed = managed, Native = native });
                managed += Host.SizeOf(fieldType);
                native = checked(native + form.Size);
            }
            end = Math.Max(end, native);
            Alignment = Math.Max(Alignment, alignment);
        }
        Size = Declared(LayoutFact.Size) is > 0 and var size ? Math.Max(end, start + size) : Align(end, Alignment);
        return true;
    }

    private static int Align(int offset, int alignment) => checked(offset + alignment - 1) / alignment * alignment;

    /// <summary>Negative if there is no such field.</summary>
    public int OffsetOf(string name) => _members.Find(member => member.Name == name)?.Native ?? -1;

    public void WriteFields(ref byte first, byte* native)
    {
        foreach (Member member in _members)
            member.Form.Write(ref Intrinsics.AddBytes(ref first, member.Managed), native + member.Native);
    }

    public void ReadFields(ref byte first, byte* native)
    {
        foreach (Member member in _members)
            member.Form.Read(ref Intrinsics.AddBytes(ref first, member.Managed), native + member.Native);
    }

    public override void Write(ref byte field, byte* native)
    {
        if (_type.IsValueType) WriteFields(ref field, native);
        else if (As<object>(ref field) is { } instance) WriteFields(ref Intrinsics.Data(instance), native);
        else NativeMemory.Clear(native, (nuint)Size);
    }

    public override void Read(ref byte field, byte* native)
    {
        if (_type.IsValueType) ReadFields(ref field, native);
        else ReadFields(ref Intrinsics.Data(As<object>(ref field) ??= Host.NewObject(_type.Handle)), native);
    }

    public override void Destroy(byte* native)
    {
        foreach (Member member in _members) member.Form.Destroy(native + member.Native);
    }
}
