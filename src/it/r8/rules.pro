# A program's entry points, and no rule about the library.
-keep class tour.Tour, tour.KernelCheck { public static void main(java.lang.String[]); }
