namespace System.Runtime.CompilerServices;

// The compiler keeps the elements of a `params` span or a collection expression in one of these.
[InlineArray(2)] public struct InlineArray2<T> { private T _element; }
[InlineArray(3)] public struct InlineArray3<T> { private T _element; }
[InlineArray(4)] public struct InlineArray4<T> { private T _element; }
[InlineArray(5)] public struct InlineArray5<T> { private T _element; }
[InlineArray(6)] public struct InlineArray6<T> { private T _element; }
[InlineArray(7)] public struct InlineArray7<T> { private T _element; }
[InlineArray(8)] public struct InlineArray8<T> { private T _element; }
[InlineArray(9)] public struct InlineArray9<T> { private T _element; }
[InlineArray(10)] public struct InlineArray10<T> { private T _element; }
[InlineArray(11)] public struct InlineArray11<T> { private T _element; }
[InlineArray(12)] public struct InlineArray12<T> { private T _element; }
[InlineArray(13)] public struct InlineArray13<T> { private T _element; }
[InlineArray(14)] public struct InlineArray14<T> { private T _element; }
[InlineArray(15)] public struct InlineArray15<T> { private T _element; }
[InlineArray(16)] public struct InlineArray16<T> { private T _element; }
