import { useDayText } from "#app/ui/time.tsx";

/** The next round number whose half is whole too. */
function axisEnd(most: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most / 2)));
  return Math.max(2, Math.ceil(most / step) * step);
}

/** A bar for each day. */
export function Chart(counted: { days: { day: string; count: number }[] }) {
  const dayText = useDayText();
  const days = counted.days.map(({ day, count }) => ({ day: dayText(day), count }));
  const most = axisEnd(Math.max(...days.map(({ count }) => count)));
  return (
    <div className="with-axis">
      <p className="small" aria-hidden="true">
        {[most, most / 2, 0].map((value) => (
          <span key={value}>{value}</span>
        ))}
      </p>
      <ol className="chart" style={days.length > 60 ? { gap: 0 } : undefined}>
        {days.map(({ day, count }) => (
          <li key={day} title={`${day}: ${count}`} style={{ height: `${(100 * count) / most}%` }}>
            <span className="unseen">
              {day}: {count}
            </span>
          </li>
        ))}
      </ol>
      <p className="chart-axis small">
        <span>{days[0]?.day}</span> <span>{days.at(-1)?.day}</span>
      </p>
    </div>
  );
}
