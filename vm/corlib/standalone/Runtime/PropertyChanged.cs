namespace System.ComponentModel;

public delegate void PropertyChangedEventHandler(object sender, PropertyChangedEventArgs e);

public interface INotifyPropertyChanged
{
    event PropertyChangedEventHandler PropertyChanged;
}

public class PropertyChangedEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}
