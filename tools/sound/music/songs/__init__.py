"""One score a file. All three grow from the motif D E A B A, with B flat in the minor."""
