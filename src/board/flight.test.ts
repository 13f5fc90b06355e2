import fc from "fast-check";
import { expect, test } from "vitest";
import { flightPath, pointAlong } from "./flight.ts";
import { geometryFor, restingPoints, withCarried } from "./geometry.ts";

const size = fc.integer({ min: 100, max: 1900 });

test("a disk travels sideways only above the pegs, and stays in the picture", () => {
  fc.assert(
    fc.property(size, size, fc.integer({ min: 1, max: 64 }), (width, height, disks) => {
      const geometry = geometryFor(width, height, disks, 1);
      const start = restingPoints(geometry, "A".repeat(disks));
      const [end] = restingPoints(geometry, `C${"A".repeat(disks - 1)}`);
      expect(start[0].y - geometry.diskHeight).toBeGreaterThan(geometry.pegTop);
      expect(withCarried(geometry, start, [1])[0].y - geometry.diskHeight).toBeGreaterThanOrEqual(0);
      const path = flightPath(start[0], end, geometry.cruise);
      const points = Array.from({ length: 51 }, (_, step) => pointAlong(path, step / 50));
      expect(points.filter(({ x, y }) => x !== start[0].x && x !== end.x && y >= geometry.pegTop)).toEqual(
        [],
      );
      expect(points[50]).toMatchObject(end);
    }),
  );
});
