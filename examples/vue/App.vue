<script lang="ts">
import type { HanoiSolvedDetail } from "hanoi-lab/element";
import { defineComponent } from "vue";

export default defineComponent({
  data: () => ({ disks: 2, result: "Not solved yet." }),
  methods: {
    solved({ moves }: HanoiSolvedDetail): void {
      this.result = `You took ${moves} moves.`;
    },
  },
});
</script>

<template>
  <main>
    <hanoi-tower :disks="disks" @hanoi-solved="solved($event.detail)" />
    <p>{{ result }}</p>
    <button type="button" @click="disks++">Add a disk</button>
  </main>
</template>
