"""Tensor operations that know nothing of models, datasets or runners."""
