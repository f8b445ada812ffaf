/** A few numbers in large type, each over its name. */
export function Figures({ figures }: { figures: [string, string | number][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, figure], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
