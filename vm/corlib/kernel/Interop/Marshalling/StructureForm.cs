using System.Collections.Generic;

namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

/// <summary>
/// The data of a struct, or of a class with a layout: its fields in the order declared, or at their explicit offsets.
/// A blittable one is copied whole, with its padding and whatever lies beyond its last field.
/// </summary>
internal sealed unsafe class StructureForm : NativeForm
{
    /// <summary>A field, which an inline array repeats.</summary>
    private sealed class Member
    {
        public NativeForm Form;
        public int Managed;
        public int ManagedSize;
        public int Native;
        public int Repeats;
    }

    /// <summary>A type is here with null while its fields are being laid out.</summary>
    private static Dictionary<nint, StructureForm> s_known;

    private readonly List<Member> _members = [];
    private int _inheritedMembers;

    /// <summary>Such a class, if it is blittable, ends with its last field whatever size it declares.</summary>
    private bool _hasExplicitPart;

    /// <summary>Where a derived class's fields may start. An empty class has a size, but takes no room.</summary>
    private int _end;

    private StructureForm() : base(0, 1) => IsBlittable = true;

    /// <summary>False if one of its own fields has no native form.</summary>
    public bool CanBeMeasured { get; private set; } = true;

    public static bool HasLayout(Type type) =>
        !type.Has(TypeTraits.AutoLayout | TypeTraits.Interface | TypeTraits.Enum);

    /// <summary>The type must have a layout.</summary>
    public static StructureForm Of(Type type)
    {
        s_known ??= [];
        if (s_known.TryGetValue(type.Handle, out StructureForm form))
        {
            return form ?? throw new TypeLoadException(
                "Type '" + type + "' cannot be marshaled as an unmanaged structure; its native layout contains a "
                + "recursive definition so no meaningful size can be computed.");
        }
        s_known.Add(type.Handle, null);
        try
        {
            var made = new StructureForm();
            made.LayOut(type);
            form = made;
            s_known[type.Handle] = form;
            return form;
        }
        finally
        {
            if (form == null) s_known.Remove(type.Handle);
        }
    }

    /// <summary>The index counts the instance fields that the type itself declares.</summary>
    public int OffsetOf(int index)
    {
        Member member = _members[_inheritedMembers + index];
        return IsBlittable ? member.Managed : member.Native;
    }

    private void LayOut(Type type)
    {
        if (!type.IsValueType && HasLayout(type.BaseType)) Inherit(Of(type.BaseType));
        if (type == typeof(Int128) || type == typeof(UInt128)) Alignment = 16;

        int Declared(LayoutFact fact, int field = 0) => Host.DeclaredLayout(type.Handle, field, fact);
        int pack = Declared(LayoutFact.Pack) == 0 ? int.MaxValue : Declared(LayoutFact.Pack);
        Alignment = Math.Min(Alignment, pack);
        int start = _end;
        for (int index = 0; Host.InstanceField(type.Handle, index, out int managed) is not 0 and var fieldType; index++)
        {
            var hint = MarshalHint.Parse(Host.InstanceFieldMarshal(type.Handle, index));
            NativeForm form = FieldForms.Of(Host.TypeObject(fieldType), hint, Declared(LayoutFact.IsUnicode) != 0);
            if (form is RefusedForm refused) Refuse(type, index, refused.Reason);
            Refusal ??= form.Refusal;
            IsBlittable &= form.IsBlittable;

            int alignment = Math.Min(form.Alignment, pack);
            Alignment = Math.Max(Alignment, alignment);
            var member = new Member
            {
                Form = form,
                Managed = managed,
                ManagedSize = Host.SizeOf(fieldType),
                Native = type.IsExplicitLayout ? start + Declared(LayoutFact.Offset, index) : Align(_end, alignment),
                Repeats = Declared(LayoutFact.Repeats),
            };
            _members.Add(member);
            _end = Math.Max(_end, CheckedSize(member.Native + (long)form.Size * member.Repeats));
        }

        int declaredSize = Declared(LayoutFact.Size);
        _end = declaredSize > 0 ? Math.Max(_end, start + declaredSize) : Align(_end, Alignment);
        Size = Math.Max(_end, 1);
        _hasExplicitPart |= type.IsExplicitLayout;
        if (IsBlittable && type.IsValueType) Size = Host.SizeOf(type.Handle);
        else if (IsBlittable && _hasExplicitPart) Size = EndOfManagedFields();
    }

    private void Inherit(StructureForm parent)
    {
        _members.AddRange(parent._members);
        _inheritedMembers = _members.Count;
        _end = parent._end;
        _hasExplicitPart = parent._hasExplicitPart;
        Alignment = parent.Alignment;
        IsBlittable = parent.IsBlittable;
        Refusal = parent.Refusal;
        CanBeMeasured = parent.CanBeMeasured;
    }

    private void Refuse(Type type, int index, string reason)
    {
        string field = Host.InstanceFieldName(type.Handle, index);
        string owner = type.IsGenericType ? type.GetGenericTypeDefinition().FullName : type.FullName;
        Refusal ??= "Cannot marshal field '" + field + "' of type '" + owner + "': " + reason;
        CanBeMeasured = false;
    }

    private int EndOfManagedFields()
    {
        int end = 0;
        foreach (Member member in _members) end = Math.Max(end, member.Managed + member.ManagedSize);
        return end;
    }

    private static int Align(int offset, int alignment) =>
        CheckedSize(((long)offset + alignment - 1) / alignment * alignment);

    public override void Write(ref byte data, byte* native)
    {
        if (IsBlittable)
        {
            Host.Move(ref *native, ref data, (nuint)Size);
            return;
        }
        foreach (Member member in _members)
        {
            for (int i = 0; i < member.Repeats; i++)
            {
                byte* place = native + member.Native + i * member.Form.Size;
                // An earlier field may overlap this one.
                NativeMemory.Clear(place, (nuint)member.Form.Size);
                member.Form.Write(ref Intrinsics.AddBytes(ref data, member.Managed + i * member.ManagedSize), place);
            }
        }
    }

    public override void Read(ref byte data, byte* native)
    {
        if (IsBlittable)
        {
            Host.Move(ref data, ref *native, (nuint)Size);
            return;
        }
        foreach (Member member in _members)
        {
            for (int i = 0; i < member.Repeats; i++)
            {
                byte* place = native + member.Native + i * member.Form.Size;
                member.Form.Read(ref Intrinsics.AddBytes(ref data, member.Managed + i * member.ManagedSize), place);
            }
        }
    }

    public override void Destroy(byte* native)
    {
        if (IsBlittable) return;
        foreach (Member member in _members)
        {
            for (int i = 0; i < member.Repeats; i++) member.Form.Destroy(native + member.Native + i * member.Form.Size);
        }
    }
}

/// <summary>A field that refers to a class with a layout, whose data stands in its place.</summary>
internal sealed unsafe class InlineObjectForm : NativeForm
{
    private readonly Type _type;
    private readonly StructureForm _data;

    public InlineObjectForm(Type type, StructureForm data) : base(data.Size, data.Alignment)
    {
        _type = type;
        _data = data;
        Refusal = data.Refusal;
    }

    public override void Write(ref byte field, byte* native)
    {
        if (As<object>(ref field) is { } instance) _data.Write(ref Intrinsics.Data(instance), native);
    }

    public override void Read(ref byte field, byte* native)
    {
        object instance = CompilerServices.RuntimeHelpers.GetUninitializedObject(_type);
        As<object>(ref field) = instance;
        _data.Read(ref Intrinsics.Data(instance), native);
    }

    public override void Destroy(byte* native) => _data.Destroy(native);
}
