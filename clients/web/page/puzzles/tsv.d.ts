// The bundler imports a .tsv file as a string.
declare module '*.tsv' {
  const text: string;
  export default text;
}
