/** A few numbers in large type, each over its name. */
export function Stats({ stats }: { stats: [string, string | number][] }) {
  return (
    <dl class="stats">
      {stats.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
