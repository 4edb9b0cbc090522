//! Things that the host keeps for the program, which knows each by a number.

/// Above zero, which stands for none, and above the numbers of the standard streams.
const FIRST_NUMBER: usize = 3;

pub struct Table<T> {
    slots: Vec<Option<T>>,
    free_slots: Vec<usize>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            free_slots: Vec::new(),
        }
    }
}

impl<T> Table<T> {
    pub fn count(&self) -> usize {
        self.slots.len() - self.free_slots.len()
    }

    /// Whether one more would be more than it has ever held.
    pub fn is_at_peak(&self) -> bool {
        self.free_slots.is_empty()
    }

    pub fn add(&mut self, item: T) -> isize {
        let index = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[index] = Some(item);
        (index + FIRST_NUMBER) as isize
    }

    pub fn get(&mut self, number: isize) -> Option<&mut T> {
        self.slots.get_mut(index_of(number)?)?.as_mut()
    }

    pub fn remove(&mut self, number: isize) -> Option<T> {
        let index = index_of(number)?;
        let item = self.slots.get_mut(index)?.take()?;
        self.free_slots.push(index);
        Some(item)
    }

    pub fn numbered(&self) -> impl Iterator<Item = (isize, &T)> {
        let numbers = FIRST_NUMBER as isize..;
        let slots = numbers.zip(&self.slots);
        slots.filter_map(|(number, slot)| Some((number, slot.as_ref()?)))
    }
}

fn index_of(number: isize) -> Option<usize> {
    usize::try_from(number).ok()?.checked_sub(FIRST_NUMBER)
}
