namespace System.Collections.Generic;

internal sealed class TreeNode<T>(T item)
{
    public T Item = item;
    public TreeNode<T> Left;
    public TreeNode<T> Right;
    /// <summary>The neighbours in order, so that an enumerator needs no stack.</summary>
    public TreeNode<T> Previous;
    public TreeNode<T> Next;
    public int Level = 1;
}

/// <summary>
/// An AA tree (Andersson, "Balanced search trees made simple"): a left child is one level down, and a right child at
/// most one, but a right grandchild at least one. Nothing changes until the last comparison has returned.
/// </summary>
internal sealed class SearchTree<T>(IComparer<T> comparer)
{
    private TreeNode<T> _root;

    /// <summary>Null for the default one.</summary>
    public readonly IComparer<T> Comparer = DefaultOrder.Custom(comparer);
    public TreeNode<T> First;
    public TreeNode<T> Last;
    public int Count;
    /// <summary>As on .NET, an attempt to add or remove counts as a change.</summary>
    public int Version;

    public int Compare(T x, T y) => DefaultOrder.Compare(x, y, Comparer);

    public TreeNode<T> Find(T item)
    {
        TreeNode<T> node = _root;
        for (int order; node != null && (order = Compare(item, node.Item)) != 0;)
            node = order < 0 ? node.Left : node.Right;
        return node;
    }

    /// <summary>The node of the item, or else the one next above or below it.</summary>
    public TreeNode<T> Nearest(T item, bool above)
    {
        TreeNode<T> nearest = null;
        for (TreeNode<T> node = _root; node != null;)
        {
            int order = Compare(item, node.Item);
            if (order == 0) return node;
            if (order < 0 == above) nearest = node;
            node = order < 0 ? node.Left : node.Right;
        }
        return nearest;
    }

    public bool Add(T item)
    {
        Version++;
        return Insert(ref _root, item, null, null);
    }

    public bool Remove(T item)
    {
        if (_root != null) Version++;
        return Delete(ref _root, item);
    }

    public void Clear()
    {
        _root = First = Last = null;
        Count = 0;
        Version++;
    }

    private bool Insert(ref TreeNode<T> node, T item, TreeNode<T> previous, TreeNode<T> next)
    {
        if (node == null)
        {
            node = new(item);
            Connect(previous, node);
            Connect(node, next);
            Count++;
            return true;
        }
        int order = Compare(item, node.Item);
        if (order == 0) return false;
        if (!(order < 0 ? Insert(ref node.Left, item, previous, node) : Insert(ref node.Right, item, node, next)))
        {
            return false;
        }
        Skew(ref node);
        Split(ref node);
        return true;
    }

    private bool Delete(ref TreeNode<T> node, T item)
    {
        if (node == null) return false;
        int order = Compare(item, node.Item);
        if (order != 0)
        {
            if (!Delete(ref order < 0 ? ref node.Left : ref node.Right, item)) return false;
        }
        else if (node.Right == null)
        {
            // Without a right child it is a leaf.
            Drop(ref node);
            return true;
        }
        else
        {
            node.Item = node.Next.Item;
            DeleteLeast(ref node.Right);
        }
        Rebalance(ref node);
        return true;
    }

    private void DeleteLeast(ref TreeNode<T> node)
    {
        if (node.Left == null)
        {
            Drop(ref node);
            return;
        }
        DeleteLeast(ref node.Left);
        Rebalance(ref node);
    }

    /// <summary>For a node with no left child.</summary>
    private void Drop(ref TreeNode<T> node)
    {
        Connect(node.Previous, node.Next);
        node = node.Right;
        Count--;
    }

    private void Connect(TreeNode<T> left, TreeNode<T> right)
    {
        if (left == null) First = right;
        else left.Next = right;
        if (right == null) Last = left;
        else right.Previous = left;
    }

    private static void Rebalance(ref TreeNode<T> node)
    {
        int level = Math.Min(node.Left?.Level ?? 0, node.Right?.Level ?? 0) + 1;
        if (level >= node.Level) return;
        node.Level = level;
        if (node.Right?.Level > level) node.Right.Level = level;
        Skew(ref node);
        Skew(ref node.Right);
        if (node.Right != null) Skew(ref node.Right.Right);
        Split(ref node);
        Split(ref node.Right);
    }

    private static void Skew(ref TreeNode<T> node)
    {
        TreeNode<T> left = node?.Left;
        if (left == null || left.Level != node.Level) return;
        node.Left = left.Right;
        left.Right = node;
        node = left;
    }

    private static void Split(ref TreeNode<T> node)
    {
        TreeNode<T> right = node?.Right;
        if (right?.Right == null || right.Right.Level != node.Level) return;
        node.Right = right.Left;
        right.Left = node;
        right.Level++;
        node = right;
    }
}

/// <summary>The state of an enumerator over the nodes from <c>first</c> to <c>last</c>.</summary>
internal struct TreeWalk<T>(SearchTree<T> tree, TreeNode<T> first, TreeNode<T> last, bool backward = false)
{
    private readonly int _version = tree.Version;
    private TreeNode<T> _node;
    private bool _isStarted;

    public readonly T Current => _node == null ? default : _node.Item;

    public readonly T CheckedCurrent => _node == null ? throw CollectionErrors.NoCurrent() : _node.Item;

    public bool MoveNext()
    {
        CheckVersion();
        if (!_isStarted) _node = first;
        else if (_node != null) _node = _node == last ? null : backward ? _node.Previous : _node.Next;
        _isStarted = true;
        return _node != null;
    }

    public void Reset()
    {
        CheckVersion();
        _node = null;
        _isStarted = false;
    }

    private readonly void CheckVersion()
    {
        if (_version != tree.Version) throw CollectionErrors.ModifiedSinceEnumerator();
    }
}
