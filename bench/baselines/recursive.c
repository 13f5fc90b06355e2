#include <stdio.h>
#include <stdlib.h>

static void hanoi(int disks, char from, char spare, char to) {
  if (disks == 0) return;
  hanoi(disks - 1, from, to, spare);
  printf("%c -> %c\n", from, to);
  hanoi(disks - 1, spare, from, to);
}

int main(int argc, char **argv) {
  hanoi(argc > 1 ? atoi(argv[1]) : 3, 'A', 'B', 'C');
  return 0;
}
