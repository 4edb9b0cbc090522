using System.Reflection;

namespace System;

internal abstract partial class RuntimeTypePatch
{
    public RuntimeTypeCache Cache => RuntimeTypeCache.Of(this);

    /// <summary>All that has been worked out for a type.</summary>
    public sealed class RuntimeTypeCache(RuntimeType type)
    {
        /// <summary>Method tables lie this far apart, from an address whose low half is zero.</summary>
        private const int TableSpacing = 16;

        /// <summary>By the number of the method table, since a type itself is frozen.</summary>
        private static RuntimeTypeCache[] s_all;

        private IGenericCacheEntry _genericCache;
        private MemberLists _members;
        private string _name;
        private string _fullName;
        private string _text;

        public static RuntimeTypeCache Of(RuntimeType type)
        {
            int number = (int)type.m_handle / TableSpacing;
            if (s_all == null || number >= s_all.Length) Array.Resize(ref s_all, 2 * number + 1);
            return s_all[number] ??= new RuntimeTypeCache(type);
        }

        public ref IGenericCacheEntry GenericCache => ref _genericCache;

        public TypeCode TypeCode { get; set; }

        public MemberLists Members => _members ??= new MemberLists(type);

        public Type[] FunctionPointerReturnAndParameterTypes =>
            Reflector.AsTypes(Reflector.Relatives(type, Kinship.FunctionPart));

        public string GetName() =>
            _name ??= type.IsFunctionPointer ? "" : Host.TypeName(type.m_handle, TypeNameForm.Name);

        public string GetToString() => _text ??= Host.TypeName(type.m_handle, TypeNameForm.Display);

        public string GetFullName() =>
            _fullName ??= IsFullNameRoundtripCompatible(type)
                ? Host.TypeName(type.m_handle, TypeNameForm.FullName)
                : null;

        public string GetAssemblyQualifiedName() =>
            GetFullName() is { } name ? name + ", " + type.Assembly.FullName : null;

        public string GetNamespace()
        {
            Type root = type.GetRootElementType();
            return root.IsGenericParameter
                ? root.DeclaringType.Namespace
                : Host.TypeName(type.m_handle, TypeNameForm.Namespace);
        }

        public RuntimeType GetEnclosingType() =>
            Type.FromHandle(Reflector.Relative(type.m_handle, Kinship.Declaring, 0));

        public RuntimeType GetGenericTypeDefinition() =>
            Type.FromHandle(Host.RelatedType(type.m_handle, TypeRelation.Definition, 0));

        public string GetDefaultMemberName() =>
            type.GetCustomAttribute<DefaultMemberAttribute>(inherit: true)?.MemberName;

        public RuntimeMethodInfo[] GetMethodList(MemberListType listType, string name)
        {
            if (type.IsArray && name is "Get" or "Set" or "Address")
                Host.Unsupported("finding the methods that an array has for its elements");
            return Named(Members.Methods, listType, name);
        }

        public RuntimeConstructorInfo[] GetConstructorList(MemberListType listType, string name)
        {
            if (type.IsArray && name is null or ".ctor") Host.Unsupported("finding the constructors of an array");
            return Named(Members.Constructors, listType, name);
        }

        public RuntimePropertyInfo[] GetPropertyList(MemberListType listType, string name) =>
            Named(Members.Properties, listType, name);

        public RuntimeEventInfo[] GetEventList(MemberListType listType, string name) =>
            Named(Members.Events, listType, name);

        public RuntimeFieldInfo[] GetFieldList(MemberListType listType, string name) =>
            Named(Members.Fields, listType, name);

        public RuntimeType[] GetInterfaceList(MemberListType listType, string name) =>
            Named(Members.Interfaces, listType, name);

        public RuntimeType[] GetNestedTypeList(MemberListType listType, string name) =>
            Named(Reflector.Relatives(type, Kinship.Nested), listType, name);

        private static T[] Named<T>(T[] all, MemberListType listType, string name) where T : MemberInfo
        {
            if (listType == MemberListType.All) return all;
            bool ignoresCase = listType == MemberListType.CaseInsensitive;
            int count = 0;
            foreach (T member in all) count += HasName(member, name, ignoresCase) ? 1 : 0;
            var named = new T[count];
            count = 0;
            foreach (T member in all)
            {
                if (HasName(member, name, ignoresCase)) named[count++] = member;
            }
            return named;
        }

        private static bool HasName(MemberInfo member, string name, bool ignoresCase) =>
            ignoresCase ? member.Name.Equals(name, StringComparison.OrdinalIgnoreCase) : member.Name == name;
    }
}
