"""The weighted tree-to-tree transducer, from constituent trees to logical forms."""
