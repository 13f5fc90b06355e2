import "hanoi-lab/element/react";
import { type JSX, useState } from "react";
import { createRoot } from "react-dom/client";

function App(): JSX.Element {
  const [disks, setDisks] = useState(2);
  const [result, setResult] = useState("Not solved yet.");
  return (
    <main>
      <hanoi-tower
        disks={disks}
        onhanoi-solved={(event) => setResult(`You took ${event.detail.moves} moves.`)}
      />
      <p>{result}</p>
      <button type="button" onClick={() => setDisks(disks + 1)}>
        Add a disk
      </button>
    </main>
  );
}

createRoot(document.querySelector("#app") as Element).render(<App />);
