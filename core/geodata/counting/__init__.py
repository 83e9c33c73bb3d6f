"""The pixels and area of each class: in an array, in a window and in a whole map."""
