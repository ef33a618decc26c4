/** The worked examples of the classical methods. Each is a problem with its choices, as in an address. */
export const HISTORIC: Readonly<Record<'euler' | 'vandermonde' | 'collini' | 'roget', string>> = {
  euler:
    'method=euler&closed=1&force=4.open-b5,16.head-b5,18.head-c2&path=a2,c1,b3,a1,c2,e1,f3,e5,g4,h2,f1,g3,h1,f2,h3,f4,h5,f6,g8,h6,f7,h8,g6,h4,f5,g7,e8,d6,c8,e7,d5,b4,d3,b2,d1,e3,c4,a5,b7,d8,e6,c5,d7,f8,h7,g5,e4,d2,b1,a3,b5,c3,a4,b6,a8,c7,a6,b8,c6,a7',
  vandermonde: 'method=vandermonde&start=e5&force=1.d3,2.b4,11.c4,18.b4-d5-c3',
  collini: 'method=collini&start=a8&force=2.c7,6.f6,8.e2,14.c5,22.d4,30.e3',
  roget: 'method=roget&start=e5&force=2.round4,9.round4,23.round4',
};
