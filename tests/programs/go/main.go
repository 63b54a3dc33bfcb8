package main

// #include <stdlib.h>
// static int triple(void) { return 3 * atoi("14"); }
import "C"

import "fmt"

func triple() int { return int(C.triple()) }

func main() { fmt.Println(triple()) }
