const MOST_DIGITS = 100;
const MS_PER_DAY = 86_400_000;
const EPOCH_MS = Date.UTC(2000, 0, 1);

/** As C's `%W.Df`. A negative width pads with zeros, and negative decimals mean six. */
export function formatNumber(value: number, width: number, decimals: number): string {
  const places = decimals < 0 ? 6 : Math.min(decimals, MOST_DIGITS);
  const magnitude = Math.abs(value);
  // An exact half goes to the even digit in C, and upwards in `toFixed`.
  const scaled = magnitude * 2 ** (places + 1);
  const isTie = Number.isInteger(scaled) && scaled % 2 === 1;
  const upwards = magnitude.toFixed(places);
  const isOdd = Number(upwards.at(-1)) % 2 === 1;
  const digits = isTie && isOdd ? (magnitude - 10 ** -places / 4).toFixed(places) : upwards;
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  const length = Math.min(Math.abs(width), MOST_DIGITS);
  return width < 0 ? sign + digits.padStart(length - sign.length, '0') : (sign + digits).padStart(length);
}

/** Dates are counted in days from the start of 2000. */
export function daysOf(date: Date): number {
  return (date.getTime() - EPOCH_MS) / MS_PER_DAY;
}

/** The numeric and English fields of C's `strftime`, in UTC. */
export function formatDate(days: number, format: string): string {
  const date = new Date(EPOCH_MS + days * MS_PER_DAY);
  const [weekday, day, month, year, time = ''] = date.toUTCString().split(/,? /);
  const [H, M, S] = time.split(':');
  const m = `${date.getUTCMonth() + 1}`.padStart(2, '0');
  const fields: Record<string, string | undefined> = {
    a: weekday,
    b: month,
    d: day,
    m,
    Y: year,
    y: year?.slice(-2),
    H,
    M,
    S,
    T: time,
    F: `${year}-${m}-${day}`,
    '%': '%',
  };
  return format.replace(/%(.)/g, (whole, field: string) => fields[field] ?? whole);
}
