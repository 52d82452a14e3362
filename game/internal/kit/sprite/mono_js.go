package sprite

var packedMono []byte
