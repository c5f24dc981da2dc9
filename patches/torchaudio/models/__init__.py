"""Networks, their pretrained bundles, and decoders."""
