# The parent's loop over its files overwrites the name of the layer.
name = 'content'
